// Draws the transcript and the tools. Whatever a caller, model or tool wrote goes in as text, never as markup.

const STAGES = ["listen", "think", "tools", "voice"];
const transcript = document.getElementById("transcript");
let turn = null; // the one being answered

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function add(parent, node) {
  document.getElementById("welcome")?.remove();
  parent.append(node);
  transcript.scrollTop = transcript.scrollHeight;
  return node;
}

const current = () => (turn ??= add(transcript, element("article", "turn")));
const reply = () => current().querySelector(".reply") ?? add(current(), element("p", "reply"));
const seconds = (value) => `${value.toFixed(2)} s`;

function timing(timings) {
  const bar = element("div", "bar");
  const legend = element("div", "legend", element("b", "", `${seconds(timings.total)} to answer`));
  for (const stage of STAGES.filter((stage) => stage in timings)) {
    const part = element("span", "");
    const label = element("span", "", `${stage} ${timings[stage].toFixed(2)}`);
    part.style.flex = timings[stage] * 1000;
    for (const node of [part, label]) node.style.setProperty("--stage", `var(--${stage})`);
    bar.append(part);
    legend.append(label);
  }
  return element("div", "timing", bar, legend);
}

export const show = {
  heard({ text }) {
    turn = null;
    add(current(), element("p", "heard", text));
  },

  called({ name, arguments: given, result, error }) {
    const values = Object.entries(given).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
    const call = element("div", "", element("b", "", name), `(${values.join(", ")})`);
    add(current(), element("div", error ? "call failed" : "call", call, element("div", "outcome", error ?? result ?? "")));
  },

  said({ text }) {
    add(reply(), `${text} `);
  },

  finished({ reply: text, timings, cut_off }) {
    if (!turn && !text) return;
    reply().textContent = text;
    reply().classList.toggle("cut-off", cut_off);
    if ("total" in timings) add(current(), timing(timings));
    turn = null;
  },
};

export function showEnd() {
  turn = null;
  if (transcript.lastElementChild.matches(".turn")) add(transcript, element("p", "divider", "Conversation ended"));
}

export function showTools(tools) {
  document.getElementById("tool-count").textContent = tools.length;
  for (const { name, description, parameters } of tools) {
    const signature = element("code", "", element("b", "", name), `(${Object.keys(parameters.properties ?? {}).join(", ")})`);
    document.getElementById("tools").append(element("li", "", signature, description));
  }
}
