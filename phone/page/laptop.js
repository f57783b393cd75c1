// Talking to the laptop. A look is held there until the view changes, so changes come as they happen.
import {change, say, state} from "./state.js";

/** The laptop answers a look within 8 seconds even if nothing has changed. */
const longestLook = 11000;
const longestTap = 4000;
const longestUpload = 30000;
const pause = 1000;
/** After each view, so that it is painted first, and a run of digits at the laptop is not a run of looks. */
const rest = 60;
/** If the look that is waiting has not brought a tap's result by then, its connection may be dead. */
const longestPush = 300;

const page = randomId();
let have = "";
let look = new AbortController();
/** @type {(() => void)[]} */
const awaitingView = [];

function randomId() {
    return [...crypto.getRandomValues(new Uint32Array(3))].map(part => part.toString(36)).join("");
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
    return new Promise(resolve => setTimeout(resolve, milliseconds));
}

function nextView() {
    return new Promise(resolve => awaitingView.push(() => resolve(null)));
}

/**
 * The status is 0 if no whole answer came.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {{patience: number, body?: BodyInit, stop?: AbortController}} how
 * @returns {Promise<{status: number, json: any}>}
 */
async function call(path, query, {patience, body, stop = new AbortController()}) {
    const timer = setTimeout(() => stop.abort(), patience);
    try {
        const response = await fetch(`${path}?${new URLSearchParams(query)}`, {
            method: body ? "POST" : "GET",
            headers: {Authorization: `Bearer ${location.hash.slice(1).replace(/[^\w-]/g, "")}`},
            body,
            signal: stop.signal,
        });
        const text = await response.text();
        return {status: response.status, json: text ? JSON.parse(text) : {}};
    } catch {
        return {status: 0, json: {}};
    } finally {
        clearTimeout(timer);
    }
}

/** Gives up the look that is waiting, for one that is answered at once. */
export function lookAgain() {
    have = "";
    look.abort();
    look = new AbortController();
}

/** Follows the battle until the link is refused. */
export async function follow() {
    while (!state.phrases.language) {
        const {status, json} = await call("/words", {}, {patience: longestTap});
        await (status === 200 ? change({phrases: json}) : sleep(pause));
    }
    document.documentElement.lang = say("language");
    while (state.link !== "noLink") {
        const stop = look = new AbortController();
        const patience = have ? longestLook : longestTap;
        const {status, json} = await call("/view", {page, have, card: state.card}, {patience, stop});
        if (stop !== look)
            continue;
        // These go on once this look's news, good or bad, is in the state.
        awaitingView.splice(0).forEach(resolve => resolve());
        if (status === 200) {
            have = json.tag;
            change({view: json.view, link: "live"});
            await sleep(rest);
        } else if (status === 401) {
            change({view: null, link: "noLink"});
        } else if (status !== 204) {
            have = "";
            change({link: "behind"});
            await sleep(pause);
        }
    }
}

/**
 * Sends it, under one id, until the laptop answers: it counts once however often it arrives.
 * @param {string} path
 * @param {string} token
 * @param {BodyInit} body
 * @returns {Promise<boolean>} whether it is on the laptop's disk
 */
async function deliver(path, token, body) {
    if (state.busy)
        return false;
    const query = {id: randomId(), token, card: state.card};
    const patience = body instanceof Blob ? longestUpload : longestTap;
    const sent = call(path, query, {patience, body});
    change({busy: true, message: null});
    let reply = await sent;
    while (reply.status === 0 || reply.status === 503) {
        change({unanswered: true});
        await sleep(pause);
        reply = await call(path, query, {patience, body});
    }
    const isTaken = reply.status === 200;
    // The keys stay still until a view has come that is surely from after the tap.
    const isBehind = () => isTaken && state.link !== "noLink" && have !== reply.json.tag;
    if (isBehind())
        await Promise.race([nextView(), sleep(longestPush)]);
    if (isBehind()) {
        lookAgain();
        await nextView();
    }
    const usual = reply.status === 429 ? "tooOften" : reply.status === 413 ? "tooLarge" : "failed";
    change({
        busy: false,
        unanswered: false,
        unfolded: isTaken ? "" : state.unfolded,
        message: isTaken ? null : {text: reply.json.reason || say(usual), isBad: true},
    });
    return isTaken;
}

/**
 * @param {string} token
 * @param {Answer} [answer]
 */
export function tap(token, answer = null) {
    return deliver("/tap", token, JSON.stringify({answer}));
}

/**
 * Sends a copy of a size for a report, which has none of the camera's notes.
 * @param {string} token
 * @param {File} file
 */
export async function sendPhotograph(token, file) {
    const longestSide = 2048;
    const picture = await createImageBitmap(file).catch(() => null);
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d");
    if (!picture || !pen) {
        change({message: {text: say("notAPicture"), isBad: true}});
        return;
    }
    const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    /** @type {Blob | null} */
    const jpeg = await new Promise(resolve => canvas.toBlob(resolve, "image/jpeg", 0.85));
    if (await deliver("/photograph", token, jpeg || new Blob()))
        change({message: {text: say("photographKept"), isBad: false}});
}
