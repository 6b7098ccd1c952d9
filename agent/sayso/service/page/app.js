// Joins the controls, the sound and the socket. One socket is one conversation.

import { INSECURE, Sound, level } from "./sound.js";
import { show, showEnd, showTools } from "./view.js";

const STATES = {
  idle: "Ready",
  connecting: "Connecting",
  listening: "Listening",
  hearing: "Hearing you",
  thinking: "Thinking",
  speaking: "Speaking",
};
const ENDINGS = {
  busy: "Every line is busy. Try again in a moment.",
  silence: "The conversation ended because nothing was said for a while. Press Talk or type to start another.",
  length: "The conversation reached its time limit. Press Talk or type to start another.",
  shutdown: "The server is shutting down. Try again once it is back.",
  error: "The conversation ended with an error. The server's log has the cause.",
};
const LOST = "The connection to the server was lost. Check that it is running, then press Talk or type to reconnect.";
const MAX_BACKLOG = 200_000; // bytes; on a stalled network, late audio is worse than none

const $ = (id) => document.getElementById(id);
let sound = null; // stays null where the browser allows none
let opening = null;
let socket = null;
let state = "idle";
let ending = null; // the server's reason for closing, sent just before

// Relative, so that the page also works under a proxy's path prefix. It keeps the page's own ?token=.
const address = (path) => new URL(path + location.search, location.href);

function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

function setState(name = state) {
  state = name;
  const muted = name === "listening" && !sound?.stream;
  $("state").textContent = muted ? "Microphone off" : STATES[name];
  $("state").dataset.state = muted ? "idle" : name;
  $("talk").setAttribute("aria-pressed", Boolean(sound?.stream));
  $("end").hidden = name === "idle";
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message instanceof Int16Array ? message : JSON.stringify(message));
}

function onFrame(frame) {
  $("level").value = Math.max(level(frame), $("level").value - 0.04);
  if (socket?.bufferedAmount < MAX_BACKLOG) send(frame);
}

const onMark = () => send({ type: "mark" });

function onMessage({ data }) {
  if (data instanceof ArrayBuffer) return sound?.play(data);
  const message = JSON.parse(data);
  if (message.type === "state") setState(message.name);
  else if (message.type === "ending") ending = message.reason;
  else if (message.type === "clear") sound?.play("clear");
  else if (message.type === "mark") sound ? sound.play("mark") : onMark();
  else show[message.type](message);
}

function onClose({ code, reason }) {
  if (reason) end(`The server closed the connection: ${reason}.`);
  else end(ENDINGS[ending] ?? (code === 1000 ? "" : LOST));
}

function end(why) {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  sound?.mute();
  sound?.play("clear");
  setState("idle");
  notify(why);
  showEnd();
}

async function openSound() {
  if (!isSecureContext) return;
  sound = await (opening ??= Sound.open({ onFrame, onMark }));
  sound.context.resume();
}

// Resolves to whether there is a conversation.
async function connect() {
  if (!socket) {
    const url = address("socket");
    url.protocol = url.protocol.replace("http", "ws");
    url.searchParams.set("rate", sound?.context.sampleRate ?? 8000);
    socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer", onmessage: onMessage });
    socket.onclose = onClose;
    ending = null;
    setState("connecting");
  }
  if (socket.readyState === WebSocket.CONNECTING) {
    await new Promise((resolve) => ["open", "close"].forEach((name) => socket.addEventListener(name, resolve)));
  }
  return socket?.readyState === WebSocket.OPEN;
}

function mute() {
  sound.mute();
  setState();
}

async function toggleMicrophone() {
  if (sound?.stream) return mute();
  await openSound();
  if (!sound) return notify(INSECURE);
  await sound.listen(() => {
    mute();
    notify("The microphone was disconnected. Plug it in, then press Talk.");
  });
  setState();
  await connect();
}

async function sendText() {
  const text = $("text").value.trim();
  if (!text) return;
  await openSound();
  if (await connect()) {
    send({ type: "text", text });
    $("text").value = "";
  }
}

// Runs one action at a time, so a double press cannot open two microphones, and explains its failure.
function handler(action) {
  let running = false;
  return async (event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    notify("");
    await action().catch((error) => notify(error.message));
    running = false;
  };
}

$("talk").onclick = handler(toggleMicrophone);
$("composer").onsubmit = handler(sendText);
$("end").onclick = () => {
  end("");
  $("talk").focus();
};
$("toolbox").open = matchMedia("(min-width: 46.01rem)").matches;
fetch(address("tools"))
  .then((response) => response.json())
  .then(showTools, () => notify(LOST));
