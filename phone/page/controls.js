// What the three screens share: buttons, questions, figures and notes.
import {block, element} from "./dom.js";
import {tap} from "./laptop.js";
import {change, say, state} from "./state.js";

/** More numbers than this are typed. */
const mostKeys = 21;

/** @param {number} side */
export function sideClass(side) {
    return side < 0 ? "" : `side${side}`;
}

/**
 * A button that only changes what is shown.
 * @param {string} classes
 * @param {import("./dom.js").Part | import("./dom.js").Part[]} label
 * @param {() => void} action
 */
export function control(classes, label, action) {
    return element(`button ${classes}`, {type: "button", onclick: action}, label);
}

/**
 * @param {string} classes
 * @param {string} label
 * @param {string} name what it unfolds
 */
export function unfolder(classes, label, name) {
    const isOpen = state.unfolded === name;
    const made = control(classes, label, () => change({unfolded: isOpen ? "" : name}));
    made.setAttribute("aria-expanded", String(isOpen));
    return made;
}

/**
 * Something that the laptop offered. One with a warning takes a second tap.
 * @param {Button} offered
 * @param {string} [classes]
 * @param {() => void} [then] once it is taken
 */
export function button(offered, classes = "", then = () => {}) {
    const send = async () => await tap(offered.token) && then();
    /** @param {string} look @param {() => void} action */
    const made = (look, action) => element(
        `button act ${look}`,
        {type: "button", "data-key": offered.token, "aria-pressed": offered.on && "true", onclick: action},
        offered.label);
    if (!offered.warning)
        return made(offered.primary ? "primary" : classes, send);
    if (state.unfolded !== offered.token)
        return made(classes, () => change({unfolded: offered.token}));
    return element("div confirm", {role: "alert"}, block("p", offered.warning),
        block("div buttons", control("", say("cancel"), () => change({unfolded: ""})), made("primary", send)));
}

/**
 * @param {Question} question
 * @param {Element[]} fields
 * @param {(text: string) => Answer} read
 */
function form(question, fields, read) {
    /** @param {Event} event */
    const onsubmit = event => {
        event.preventDefault();
        const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("answer");
        tap(question.token, read(String(typed)));
    };
    return element("form typed", {onsubmit}, fields, element("button act primary", {}, say("done")));
}

/** @param {Question} question */
function numberKeys(question) {
    const {lowest, highest} = question;
    const count = highest - lowest + 1;
    const keys = Array.from({length: count > mostKeys ? (lowest < 0 ? 0 : 10) : count}, (_, place) => element(
        "button act key",
        {type: "button", onclick: () => tap(question.token, lowest + place)},
        String(lowest + place).replace("-", "−")));
    const label = say("otherNumber", lowest, highest);
    const field = element("input", {
        name: "answer", type: "number", min: lowest, max: highest, required: true, placeholder: label,
        "aria-label": label, inputmode: lowest >= 0 && "numeric",
    });
    return [block(`div keys ${count <= 6 || count === 9 ? "three" : count <= 12 ? "four" : "five"}`, keys),
        keys.length < count && form(question, [field], Number)];
}

/** @param {Question} question */
function optionKeys(question) {
    const several = question.kind === "picks";
    const ticks = state.ticks.get(question.token) ||
        new Set(question.options.flatMap((option, place) => option.ticked ? [place] : []));
    /** @param {number} place */
    const toggle = place => {
        if (!ticks.delete(place))
            ticks.add(place);
        change({ticks: new Map([[question.token, ticks]])});
    };
    const options = question.options.map((option, place) => element(
        `button act option ${option.closed ? "closed" : ""}`,
        {
            type: "button",
            "aria-pressed": String(ticks.has(place)),
            onclick: () => several ? toggle(place) : tap(question.token, place),
        },
        option.label, block("small", option.hint)));
    const send = () => tap(question.token, [...ticks].map(String));
    return [several && control("act primary", say(ticks.size > 0 ? "done" : "nobody"), send),
        block("div options", options)];
}

/**
 * Just the possible answers.
 * @param {Question} question
 */
export function keypad(question) {
    const field = () => element("input", {name: "answer", placeholder: question.answer, "aria-label": question.label});
    const keys = question.kind === "number" ? numberKeys(question)
        : question.kind === "words" ? [form(question, [field()], String)] : optionKeys(question);
    return element("div keypad", {"data-key": question.token, role: "group", "aria-label": question.label}, keys);
}

/**
 * @param {Figure[]} figures
 * @param {string} classes
 */
export function figureList(figures, classes) {
    return block(`dl ${classes}`, figures.map(
        ({label, value}) => block(value.length > 7 ? "div long" : "div", block("dt", label), block("dd", value))));
}

/**
 * @param {string} forAll a token
 * @param {string} [forSide] a token, if the seat may keep it from the enemy
 */
export function noteForm(forAll, forSide = "") {
    /** @param {string} token @param {Phrase} label */
    const keep = (token, label) => element("button act", {
        type: "button",
        onclick: async event => {
            const field = /** @type {HTMLButtonElement} */ (event.target).form;
            if (field && await tap(token, String(new FormData(field).get("note"))))
                change({message: {text: say("noteKept"), isBad: false}});
        },
    }, say(label));
    return state.unfolded === forAll && element("form note", {"data-key": forAll},
        element("textarea", {name: "note", rows: 3, maxlength: 2000, "aria-label": say("noteText")}),
        block("div buttons", keep(forAll, "noteForAll"), forSide && keep(forSide, "noteForSide")));
}
