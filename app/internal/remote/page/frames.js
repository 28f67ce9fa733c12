// Draws the frames that the laptop sends. It knows no game.

import { part } from "./dom.js";

/**
 * @typedef {[picture: number, left: number, top: number, width: number, height: number, opacity: number]} Sprite
 * @typedef {{name: string, says?: string, at: [number, number, number, number], unseen?: boolean, wanted?: boolean}} Spot
 * @typedef {{is: "frame", heard: number, moment: number, size: [number, number], sprites: Edit<Sprite>[], spots: Edit<Spot>[],
 *   forget?: number[], say?: string, buzz?: boolean}} Frame
 */
/**
 * @template T
 * @typedef {{from?: number, keep?: number, add?: T[]}} Edit
 */

const table = part("table", HTMLElement);
const canvas = part("canvas", HTMLCanvasElement);
const buttons = part("spots", HTMLElement);
const said = part("said", HTMLElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {Map<number, Promise<ImageBitmap>>} */
const pictures = new Map();

/** What is on the screen. */
export const shown = {
	moment: 0,
	lastPicture: 0,
	size: [0, 0],
	/** @type {Sprite[]} */
	sprites: [],
	/** @type {Spot[]} */
	spots: [],
	/** @type {ImageBitmap[]} one for each sprite */
	bitmaps: [],
};

/** The frame to ask for: one pixel for each of the screen's, as far as the laptop allows. */
export function wantedSize() {
	const { width, height } = table.getBoundingClientRect();
	const density = Math.min(
		Math.max(devicePixelRatio, Number(table.dataset.shortestSide) / Math.min(width, height)),
		(Number(table.dataset.longestSide) - 1) / Math.max(width, height),
		Math.sqrt((0.99 * Number(table.dataset.mostPixels)) / (width * height)),
	);
	return { width: Math.round(width * density), height: Math.round(height * density), density, hidden: document.hidden };
}

/** @param {ArrayBuffer} message a number, and then a PNG file */
export function keepPicture(message) {
	shown.lastPicture = new DataView(message).getUint32(0);
	pictures.set(shown.lastPicture, createImageBitmap(new Blob([message.slice(4)], { type: "image/png" })));
}

/** Another seat numbers its pictures afresh, and must not see this one's. */
export function forgetAll() {
	pictures.clear();
	Object.assign(shown, { lastPicture: 0, size: [0, 0], sprites: [], spots: [], bitmaps: [] });
	canvas.width = 0;
	buttons.replaceChildren();
}

/**
 * @template T
 * @param {T[]} before
 * @param {Edit<T>[]} edits
 */
function edited(before, edits) {
	return edits.flatMap(({ from = 0, keep = 0, add = [] }) => [...before.slice(from, from + keep), ...add]);
}

/**
 * Shows a frame once its pictures are unpacked.
 * @param {Frame} frame
 */
export async function show(frame) {
	const sprites = edited(shown.sprites, frame.sprites);
	const spots = edited(shown.spots, frame.spots);
	const bitmaps = await Promise.all(sprites.map(([number]) => pictures.get(number) ?? Promise.reject(new Error("a picture is missing"))));
	const resized = String(frame.size) !== String(shown.size);
	const sameSpots = !resized && spots.length === shown.spots.length && spots.every((spot, i) => spot === shown.spots[i]);
	Object.assign(shown, { moment: frame.moment, size: frame.size, sprites, spots, bitmaps });
	drawSoon();
	if (!sameSpots) {
		placeButtons();
	}
	for (const number of frame.forget ?? []) {
		pictures.get(number)?.then((bitmap) => bitmap.close());
		pictures.delete(number);
	}
	if (frame.say) {
		said.textContent = frame.say;
	}
	if (frame.buzz && navigator.userActivation?.hasBeenActive) {
		navigator.vibrate?.(120);
	}
}

let drawing = 0;

function drawSoon() {
	drawing ||= requestAnimationFrame(() => {
		drawing = 0;
		if (canvas.width !== shown.size[0] || canvas.height !== shown.size[1]) {
			[canvas.width, canvas.height] = shown.size;
		}
		shown.sprites.forEach(([, left, top, width, height, opacity], i) => {
			pen.globalAlpha = opacity / 100;
			pen.drawImage(shown.bitmaps[i], left, top, width, height);
		});
	});
}

// A phone may drop a canvas's pixels while it sleeps.
canvas.addEventListener("contextrestored", drawSoon);
document.addEventListener("visibilitychange", drawSoon);

/** Gives each spot a real button, for a keyboard and a screen reader. One that stays keeps the focus. */
function placeButtons() {
	const [across, down] = shown.size;
	const hadFocus = buttons.contains(document.activeElement);
	const old = new Map([...buttons.querySelectorAll("button")].map((button) => [button.name, button]));
	const placed = shown.spots.map((spot) => {
		const button = old.get(spot.name) ?? Object.assign(document.createElement("button"), { name: spot.name });
		const [left, top, width, height] = spot.at;
		old.delete(spot.name);
		button.setAttribute("aria-label", spot.says ?? "");
		button.tabIndex = spot.unseen ? -1 : 0;
		button.toggleAttribute("data-wanted", Boolean(spot.wanted));
		if (spot.unseen) {
			button.setAttribute("aria-hidden", "true");
		} else {
			button.removeAttribute("aria-hidden");
		}
		Object.assign(button.style, {
			left: `${(100 * left) / across}%`,
			top: `${(100 * top) / down}%`,
			width: `${(100 * width) / across}%`,
			height: `${(100 * height) / down}%`,
		});
		return button;
	});
	old.forEach((button) => button.remove());
	placed.forEach((button, i) => {
		if (buttons.children[i] !== button) {
			buttons.insertBefore(button, buttons.children[i] ?? null);
		}
	});
	if (hadFocus && !buttons.contains(document.activeElement)) {
		placed[shown.spots.findIndex((spot) => spot.wanted)]?.focus();
	}
}
