// Finds this page a seat: by the link that opened it, by the secret that it has kept, or by a typed code.

import { part } from "./dom.js";
import { followFinger } from "./finger.js";
import { forgetAll } from "./frames.js";
import { Line } from "./line.js";

const cover = part("cover", HTMLElement);
const notes = part("notes", HTMLElement);
const form = part("form", HTMLFormElement);
const code = part("code", HTMLInputElement);
const comeBack = part("return", HTMLButtonElement);

/** @type {Line | undefined} */
let line;
let state = "";

/**
 * A tab's own secret comes first, so that two tabs can hold two seats. The browser's outlasts the tab.
 * @param {string} [secret] to keep
 */
function remember(secret) {
	try {
		if (secret) {
			sessionStorage.setItem("seat", secret);
			localStorage.setItem("seat", secret);
		}
		return sessionStorage.getItem("seat") ?? localStorage.getItem("seat");
	} catch {
		return line?.secret; // with storage turned off, the seat lasts as long as the page
	}
}

/** @param {string} next "playing", or the name of a note */
function enter(next) {
	const seated = next === "playing" || next === "lost";
	const busy = next === "connecting" || next === "lost";
	if (next === state) {
		return;
	}
	state = document.body.dataset.state = next;
	if (!seated) {
		forgetAll();
	}
	cover.hidden = next === "playing";
	cover.classList.toggle("busy", busy);
	cover.classList.toggle("over-table", seated && line !== undefined);
	comeBack.hidden = next !== "elsewhere";
	form.hidden = seated || busy || next === "elsewhere";
	for (const note of notes.querySelectorAll("p")) {
		note.hidden = note.dataset.note !== next;
	}
}

/**
 * @param {string | null | undefined} secret
 * @param {string} otherwise the note for a secret that opens no seat
 */
function sit(secret, otherwise) {
	line?.close();
	line = undefined;
	if (!secret) {
		enter(otherwise);
		return;
	}
	enter("connecting");
	line = new Line(secret, (next) => {
		if (next !== "playing" && next !== "lost") {
			line = undefined;
		}
		enter(next === "no_seat" ? otherwise : next);
	});
}

/**
 * @param {string} key a link's, or a typed code
 * @returns {Promise<{secret?: string, refused?: string}>}
 */
async function ask(key) {
	try {
		return await (await fetch("/join", { method: "POST", body: key, headers: { "Held-Seat": remember() ?? "" } })).json();
	} catch {
		return { refused: "unreachable" };
	}
}

async function followLink() {
	const key = location.hash.slice(1);
	if (!key) {
		sit(remember(), "no_seat");
		return;
	}
	const { secret, refused } = await ask(key);
	if (refused === "unreachable") {
		enter(refused);
		return;
	}
	history.replaceState(null, "", "/");
	const kept = remember(secret);
	sit(secret ?? kept, refused === "full" ? refused : "used"); // whoever scans her own link again gets her seat back
}

async function sendCode() {
	const typed = code.value.replace(/\D/g, "");
	if (typed.length !== Number(code.dataset.length)) {
		code.focus();
		return;
	}
	code.value = "";
	const { secret, refused = "wrong" } = await ask(typed);
	if (secret) {
		code.blur();
		remember(secret);
	}
	sit(secret, secret ? "no_seat" : refused);
}

form.addEventListener("submit", (event) => {
	event.preventDefault();
	sendCode();
});
comeBack.addEventListener("click", () => sit(remember(), "no_seat"));
addEventListener("hashchange", followLink);

let resizing = 0;
new ResizeObserver(() => {
	const rest = 120; // a turning phone and a dragged window pass through many sizes
	clearTimeout(resizing);
	resizing = setTimeout(() => line?.resize(), rest);
}).observe(document.body);
document.addEventListener("visibilitychange", () => line?.resize());
addEventListener("online", () => line?.resize());

followFinger((gesture) => line?.gesture(gesture));
enter("connecting");
followLink();
