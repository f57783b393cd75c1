// Armies: the board, and a unit's card.
import {button, control, figureList, noteForm, sideClass, unfolder} from "./controls.js";
import {block, element, unlessShown} from "./dom.js";
import {lookAgain, sendPhotograph} from "./laptop.js";
import {showBegun} from "./now.js";
import {change, say, state} from "./state.js";

/** On a wide screen there is room for this many with their whole names. */
const fewCounters = 32;

let placeOnBoard = 0;

/** @param {string} unit none for the board */
export function openCard(unit) {
    if (!state.card)
        placeOnBoard = scrollY;
    change({card: unit, unfolded: ""});
    lookAgain();
    scrollTo(0, unit ? 0 : placeOnBoard);
}

/** @param {Flag} flag */
function flagBand(flag) {
    return block(`span flag ${flag.tone}`, flag.text);
}

/** @param {Piece} piece */
function counter(piece) {
    const worst = piece.flags.find(flag => flag.tone === "bad") || (piece.against ? undefined : piece.flags[0]);
    const made = control("counter", [
        block("span top", block("b tag", piece.tag), " ", block("b", piece.figure)),
        block("span name", piece.name),
        block("span with", piece.characters.map(character => `+${character.tag} `)),
        block("span bands", block("span flag fighting", piece.against), worst && flagBand(worst)),
    ], () => openCard(piece.id));
    made.dataset.key = piece.id;
    return made;
}

/** @param {Group} group */
function commandBlock(group) {
    const heading = [group.own ? say("own", group.name) : group.name, group.state, group.player].filter(Boolean);
    return block("div command", block("h3", heading.join(" · ")),
        block("div counters",
            group.pieces.map(piece => unlessShown("button counter", piece.id, piece, () => counter(piece)))),
        group.lost.length > 0 && block("div lost", block("small", say("lost")),
            group.lost.map(unit => control("link", unit.tag, () => openCard(unit.id)))));
}

/** @param {View} view */
export function boardScreen(view) {
    const counters = view.armies.flatMap(army => army.commands).flatMap(group => group.pieces).length;
    const armies = view.armies.map((army, side) => {
        // A player's own commands come first. A whole side's need no marking.
        const commands = view.commands ? [...army.commands].sort((one, other) => Number(other.own) - Number(one.own))
            : army.commands.map(group => ({...group, own: false}));
        return block(`div card army ${sideClass(side)} ${counters <= fewCounters ? "few" : ""}`,
            block("div heading", block("h2", army.name),
                element("progress", {max: Math.max(1, army.start), value: army.strength, "aria-label": army.name}),
                block("span", army.strength)),
            block("small gauges", army.gauges.join(" · ")),
            block("div commands", commands.map(commandBlock)));
    });
    return view.side === 1 ? armies.reverse() : armies;
}

/** @param {Card} card */
function photographButton(card) {
    /** @param {Event} event */
    const onchange = async event => {
        const field = /** @type {HTMLInputElement} */ (event.target);
        if (field.files && field.files[0])
            await sendPhotograph(card.photograph, field.files[0]);
        field.value = "";
    };
    return block("label act picker", say("photograph"), element("input", {type: "file", accept: "image/*", onchange}));
}

/**
 * @param {View} view
 * @param {Card} card
 */
export function cardScreen(view, card) {
    const turnToRuling = () => {
        if (!showBegun(view))
            return;
        openCard("");
        change({tab: "now"});
        scrollTo(0, 0);
    };
    /** @param {Button[]} offered */
    const buttons = offered => offered.map(each => button(each, "", turnToRuling));
    /** @param {Phrase} heading @param {string[]} lines */
    const list = (heading, lines) =>
        lines.length > 0 && block("div card", block("p caption", say(heading)), lines.map(line => block("p", line)));
    return [
        control("link back", `‹ ${say("armies")}`, () => openCard("")),
        block(`div card unit ${sideClass(card.side)}`,
            block("h2", card.name),
            block("small", card.belongsTo),
            block("p", [card.strength, ...card.enemies].filter(Boolean).join(" · ")),
            block("p flags", card.flags.map(flagBand)),
            figureList(card.profile, "profile"),
            figureList(card.figures, "figures"),
            card.rules.map(line => block("p rule", line)),
            card.characters.length === 0 && card.company.map(line => block("p rule", line)),
            block("div links", card.characters.map(
                each => control("link", `${each.tag} ${each.name}`, () => openCard(each.id))))),
        block("div buttons rulings", buttons(card.rulings)),
        block("div buttons losses", buttons(card.losses)),
        block("div buttons more",
            card.statuses.length > 0 && unfolder("", say("status"), "statuses"),
            card.note && unfolder("", say("note"), card.note),
            card.photograph && photographButton(card)),
        state.unfolded === "statuses" && block("div buttons statuses", buttons(card.statuses)),
        card.note && noteForm(card.note, card.privateNote),
        list("notes", card.notes),
        list("soFar", card.history),
    ];
}
