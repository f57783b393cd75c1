// The Table on a phone. It draws what the laptop sends and sends back taps, and decides nothing.
import {boardScreen, cardScreen, openCard} from "./armies.js";
import {button, control, noteForm, sideClass, unfolder} from "./controls.js";
import {block, element, patch} from "./dom.js";
import {follow, lookAgain} from "./laptop.js";
import {nowScreen} from "./now.js";
import {change, say, state} from "./state.js";

/** Keys that have just appeared or moved take no tap for this long: the thumb was on its way to something else. */
const settling = 250;

/** As in page.css: such a screen shows all three tabs at once. */
const wideScreen = matchMedia("(min-width: 740px) and (min-height: 500px)");

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let keysShown = "";
let settledAt = 0;

/** @param {View} view */
function logScreen(view) {
    const lines = [...view.log].reverse().map(line => block("li",
        block("b dice", line.dice), " ", block(line.corrected ? "s" : "span", line.text),
        line.corrected && block("small", say("takenBack"))));
    return [
        block("div buttons", view.takeBack && button(view.takeBack), view.note && unfolder("", say("note"), view.note)),
        view.note && noteForm(view.note),
        block("ol card lines", lines) || block("p card", say("emptyLog")),
    ];
}

function notices() {
    const trouble = state.unanswered ? say("sending") : state.link === "behind" && say("behind");
    const {message} = state;
    return element("div notices", {role: "alert"},
        block("p notice behind", trouble),
        message && block(`p notice ${message.isBad ? "bad" : "good"}`,
            block("span", message.text), control("link", say("dismiss"), () => change({message: null}))));
}

/** @param {View} view */
function tabs(view) {
    const owed = view.tasks.filter(task => task.stand === "yours").length;
    return block("nav", /** @type {const} */ (["now", "armies", "log"]).map(tab => element("button", {
        type: "button",
        "aria-current": state.tab === tab && "page",
        onclick: () => {
            if (state.card)
                openCard("");
            change({tab, unfolded: "", message: null});
            scrollTo(0, 0);
        },
    }, say(tab), tab === "now" && state.tab !== tab && owed > 0 && block("span badge", owed))));
}

/** @param {View} view */
function table(view) {
    const card = view.card && view.card.id === state.card && view.card;
    // The board and the log are most of the page, and are made only while they can be seen.
    const shows = (/** @type {typeof state.tab} */ tab) => wideScreen.matches || state.tab === tab;
    const title = `${view.name} · ${view.battle}`;
    if (document.title !== title)
        document.title = title;
    return [
        block("header",
            block("h1", block(`b ${sideClass(view.side)}`, view.name), view.commands && ` · ${view.commands}`),
            block("p", view.moment)),
        notices(),
        element("main", {"data-tab": state.tab},
            element("section now", {"aria-label": say("now")}, nowScreen(view)),
            element(`section armies ${card ? "with-card" : ""}`, {"aria-label": say("armies")},
                shows("armies") && (card ? cardScreen(view, card) : boardScreen(view))),
            element("section log", {"aria-label": say("log")}, shows("log") && logScreen(view))),
        tabs(view),
    ];
}

function withoutTable() {
    return [state.link === "noLink"
        ? block("div card closed", block("h1", say("noLink")), block("p", say("noLinkHelp")))
        : block("p card closed", say("connecting"))];
}

/** Whether the keys are others, or elsewhere, than when this was last asked. */
function haveKeysMoved() {
    const keys = page.querySelector(".now > .keypad, .now > .primary, .now .phase .primary");
    const shown = keys instanceof HTMLElement && keys.offsetParent ? `${keys.dataset.key} ${keys.offsetTop}` : "";
    const haveMoved = shown !== keysShown && shown !== "";
    keysShown = shown;
    return haveMoved;
}

state.redraw = () => {
    patch(page, element("div", {id: "page", "data-link": state.link, "aria-busy": String(state.busy)},
        state.view ? table(state.view) : withoutTable()));
    if (haveKeysMoved())
        settledAt = performance.now() + settling;
    settle();
};

function settle() {
    const left = settledAt - performance.now();
    document.body.classList.toggle("settling", left > 0);
    if (left > 0)
        setTimeout(settle, left + 1);
}

// A phone that has slept does not know what it has missed.
document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
wideScreen.addEventListener("change", state.redraw);
addEventListener("online", lookAgain);
addEventListener("offline", () => state.link === "live" && (change({link: "behind"}), lookAgain()));
addEventListener("hashchange", () => location.reload());
follow();
