// Runs on the browser's audio thread: sends the microphone out in 20 ms frames, and plays what comes in.

class Duplex extends AudioWorkletProcessor {
  frame = new Int16Array(Math.round(sampleRate / 50));
  filled = 0;
  queue = []; // audio to play, and marks to hand back once it has
  offset = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      if (data === "clear") {
        this.queue = [];
        this.offset = 0;
      } else {
        this.queue.push(data === "mark" ? data : new Int16Array(data));
      }
    };
  }

  capture(samples) {
    for (const sample of samples) {
      this.frame[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.frame.length) {
        this.port.postMessage(this.frame);
        this.filled = 0;
      }
    }
  }

  play(samples) {
    for (let i = 0; i < samples.length && this.queue.length; i++) {
      if (this.queue[0] === "mark") {
        this.port.postMessage(this.queue.shift());
        continue;
      }
      samples[i] = this.queue[0][this.offset++] / 32768;
      if (this.offset === this.queue[0].length) {
        this.queue.shift();
        this.offset = 0;
      }
    }
  }

  process([input], [output]) {
    this.capture(input[0] ?? []);
    this.play(output[0]);
    return true;
  }
}

registerProcessor("duplex", Duplex);
