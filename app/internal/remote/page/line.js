// Keeps a connection to the laptop, and sees that each touch arrives once.

import { fingerIsDown } from "./finger.js";
import { keepPicture, show, shown, wantedSize } from "./frames.js";

/**
 * @typedef {import("./finger.js").Gesture} Gesture
 * @typedef {import("./frames.js").Frame | {is: "welcome" | "pong" | "refused", heard: number}} Message
 */

// In milliseconds. A locked phone's socket can die and still look open, so only silence tells.
const heartbeat = 2000;
const silence = 8000;
const longestRetry = 3000;
const unnoticed = 1500;

const refusedStatus = 4000;
const passingRefusals = ["", "again", "too_fast"];

const tab = `tab${Math.random()}`;

export class Line {
	/**
	 * @param {string} secret
	 * @param {(state: string) => void} tell is told "playing", "lost", or why the laptop will not have this page
	 */
	constructor(secret, tell) {
		this.secret = secret;
		this.tell = tell;
		/** @type {WebSocket | undefined} */
		this.socket = undefined;
		this.welcomed = false;
		this.number = 0;
		/** @type {(Gesture & {number: number})[]} */
		this.unheard = [];
		this.heardAt = 0;
		this.failures = 0;
		this.retry = 0;
		this.doubt = 0;
		this.work = Promise.resolve();
		this.beat = setInterval(() => this.checkPulse(), heartbeat);
		this.connect();
	}

	connect() {
		this.drop();
		const socket = new WebSocket(`ws://${location.host}/seat`, ["dinotable", this.secret, tab]);
		this.socket = socket;
		this.heardAt = performance.now();
		socket.binaryType = "arraybuffer";
		socket.onopen = () => this.send({ is: "hello", pictures: shown.lastPicture, ...wantedSize() });
		socket.onmessage = ({ data }) => {
			this.heardAt = performance.now();
			if (typeof data !== "string") {
				keepPicture(data);
				return;
			}
			this.inTurn(socket, () => this.take(socket, JSON.parse(data)));
		};
		socket.onclose = ({ code, reason }) =>
			this.inTurn(socket, () => {
				if (code === refusedStatus && !passingRefusals.includes(reason)) {
					this.close();
					this.tell(reason);
				} else {
					this.lost();
				}
			});
	}

	/**
	 * Takes a step once the frames before it are shown, unless its socket has been given up by then.
	 * @param {WebSocket} socket
	 * @param {() => Promise<void> | void} step
	 */
	inTurn(socket, step) {
		this.work = this.work.then(() => (this.socket === socket ? step() : undefined)).catch(() => {
			shown.lastPicture = 0; // so that every picture is sent again
			this.lost();
		});
	}

	/**
	 * @param {WebSocket} socket
	 * @param {Message} message
	 */
	async take(socket, message) {
		this.unheard = this.unheard.filter(({ number }) => number > message.heard);
		if (message.is === "welcome") {
			this.resume(message.heard);
		} else if (message.is === "frame") {
			await show(message);
			if (this.socket === socket) {
				clearTimeout(this.doubt);
				this.doubt = this.failures = 0;
				this.send({ is: "drawn" });
				this.tell("playing");
			}
		}
	}

	/** @param {number} heard */
	resume(heard) {
		this.welcomed = true;
		this.number = Math.max(this.number, heard);
		this.unheard.forEach((gesture) => this.send(gesture));
		if (!fingerIsDown()) {
			this.gesture({ is: "slip", moment: 0, x: 0, y: 0 }); // a reload may have cut a drag short
		}
	}

	/** @param {Gesture} gesture */
	gesture(gesture) {
		if (gesture.is !== "slide") {
			const numbered = { ...gesture, number: ++this.number };
			this.unheard.push(numbered);
			gesture = numbered;
		}
		if (this.welcomed) {
			this.send(gesture);
		}
	}

	/** Follows a turn of the phone, and its waking or going to sleep. */
	resize() {
		if (this.socket && performance.now() < this.heardAt + 2 * heartbeat) {
			this.send({ is: "size", ...wantedSize() });
		} else if (!document.hidden) {
			this.failures = 0;
			this.lost();
		}
	}

	checkPulse() {
		if (this.socket && performance.now() > this.heardAt + silence) {
			this.lost();
		} else if (this.welcomed) {
			this.send({ is: "ping" });
		}
	}

	/** @param {object} message */
	send(message) {
		if (this.socket?.readyState === WebSocket.OPEN) {
			this.socket.send(JSON.stringify(message));
		}
	}

	/** The first try comes at once, and a short break is not shown. */
	lost() {
		this.drop();
		this.doubt ||= setTimeout(() => this.tell("lost"), unnoticed);
		this.retry = setTimeout(() => this.connect(), Math.min(longestRetry, 250 * this.failures++));
	}

	drop() {
		clearTimeout(this.retry);
		if (this.socket) {
			this.socket.onclose = this.socket.onmessage = null;
			this.socket.close();
		}
		this.socket = undefined;
		this.welcomed = false;
	}

	close() {
		clearInterval(this.beat);
		clearTimeout(this.doubt);
		this.drop();
	}
}
