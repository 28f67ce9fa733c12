// Turns one finger, the mouse or a pressed button into touches of the frame's spots.

import { part } from "./dom.js";
import { shown } from "./frames.js";

/** @typedef {{is: "touch" | "slide" | "lift" | "slip", moment: number, spot?: string, x: number, y: number}} Gesture */

/** A finger that misses every spot by less than this many of the browser's pixels means the nearest. */
const nearMiss = 16;
/** A drag is reported at most this often, in milliseconds. */
const slideEvery = 25;

const table = part("table", HTMLElement);

/** @type {{id: number, moment: number, slid: number} | undefined} */
let finger;

/**
 * Finds the frame's pixel under the finger, also while the frame is stretched to a screen that has just turned.
 * @param {MouseEvent} event
 */
function pixelOf({ clientX, clientY }) {
	return { x: Math.round((clientX * shown.size[0]) / table.clientWidth), y: Math.round((clientY * shown.size[1]) / table.clientHeight) };
}

/** @param {{x: number, y: number}} pixel */
function spotNear({ x, y }) {
	let nearest;
	let least = (nearMiss * shown.size[0]) / table.clientWidth;
	for (const spot of shown.spots) {
		const [left, top, width, height] = spot.at;
		const distance = Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
		if (distance <= least) {
			[nearest, least] = [spot, distance];
		}
	}
	return nearest;
}

/** @param {(gesture: Gesture) => void} send */
export function followFinger(send) {
	table.addEventListener("pointerdown", (event) => {
		const spot = spotNear(pixelOf(event));
		if (spot && (!finger || event.isPrimary)) {
			finger = { id: event.pointerId, moment: shown.moment, slid: event.timeStamp };
			table.setPointerCapture(event.pointerId);
			send({ is: "touch", moment: finger.moment, spot: spot.name, ...pixelOf(event) });
		}
	});
	table.addEventListener("pointermove", (event) => {
		if (finger?.id === event.pointerId && event.timeStamp >= finger.slid + slideEvery) {
			finger.slid = event.timeStamp;
			send({ is: "slide", moment: finger.moment, ...pixelOf(event) });
		}
	});
	for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
		table.addEventListener(type, (event) => {
			if (finger?.id === event.pointerId) {
				send({ is: type === "pointerup" ? "lift" : "slip", moment: finger.moment, ...pixelOf(event) });
				finger = undefined;
			}
		});
	}
	// A finger's or a mouse's click goes to the table, which has captured it. One on a button is a key's, or a screen reader's.
	table.addEventListener("click", ({ target, detail }) => {
		const spot = target instanceof HTMLButtonElement && detail === 0 && shown.spots.find(({ name }) => name === target.name);
		if (spot) {
			const [left, top, width, height] = spot.at;
			const middle = { moment: shown.moment, x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
			send({ is: "touch", spot: spot.name, ...middle });
			send({ is: "lift", ...middle });
		}
	});
	// Safari zooms on a pinch or a double tap, whatever the viewport and touch-action say.
	for (const type of ["touchmove", "touchend", "gesturestart", "contextmenu"]) {
		table.addEventListener(type, (event) => event.preventDefault(), { passive: false });
	}
}

export function fingerIsDown() {
	return finger !== undefined;
}
