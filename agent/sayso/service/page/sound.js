// The microphone and the speaker.

const TROUBLE = {
  NotAllowedError: "The microphone is blocked. Allow it for this site in the address bar, then press Talk.",
  NotFoundError: "No microphone was found. Plug one in, then press Talk.",
  NotReadableError: "The microphone is in use by another program. Close that, then press Talk.",
};

export const INSECURE = "Browsers allow sound here only over HTTPS or on localhost. You can still type.";

export class Sound {
  // `onFrame` gets 20 ms from the microphone; `onMark` is called when a mark's turn to play comes.
  static async open({ onFrame, onMark }) {
    const sound = new Sound();
    sound.context = new AudioContext({ latencyHint: "interactive" });
    await sound.context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    sound.node = new AudioWorkletNode(sound.context, "duplex", {
      channelCount: 1,
      channelCountMode: "explicit",
      outputChannelCount: [1],
    });
    sound.node.port.onmessage = ({ data }) => (data === "mark" ? onMark() : sound.stream && onFrame(data));
    sound.node.connect(sound.context.destination);
    return sound;
  }

  // Takes an ArrayBuffer of samples, "clear" or "mark".
  play(item) {
    this.node.port.postMessage(item);
  }

  async listen(onUnplugged) {
    try {
      this.stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true } });
    } catch (error) {
      throw new Error(`${TROUBLE[error.name] ?? `The microphone did not start: ${error.message}.`} You can still type.`);
    }
    this.stream.getTracks()[0].onended = onUnplugged;
    this.source = this.context.createMediaStreamSource(this.stream);
    this.source.connect(this.node);
  }

  mute() {
    this.source?.disconnect();
    this.stream?.getTracks().forEach((track) => track.stop());
    this.stream = this.source = null;
  }
}

// From 0 at -60 dB to 1 at -10 dB.
export function level(frame) {
  const power = frame.reduce((sum, sample) => sum + (sample / 32768) ** 2, 1e-9) / frame.length;
  return (10 * Math.log10(power) + 60) / 50;
}
