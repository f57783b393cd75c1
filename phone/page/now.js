// Now: the announcement, and the rulings that this seat owes.
import {button, control, figureList, keypad, sideClass, unfolder} from "./controls.js";
import {block, element} from "./dom.js";
import {change, say, state} from "./state.js";

/** More than these are folded away. */
const mostSaid = 3;
const mostActions = 2;

/**
 * The one that is shown stays for as long as it is this seat's, whatever others do.
 * @param {Task[]} tasks
 */
function taskToShow(tasks) {
    const shown = tasks.find(task => task.id === state.task);
    state.pinned = state.pinned && shown !== undefined && shown.stand !== "yours";
    if (shown && (state.pinned || shown.stand === "yours"))
        return shown;
    const owed = tasks.filter(task => task.stand === "yours");
    const awaited = tasks.filter(task => task.stand === "theirs");
    return owed.find(task => task.begun) || owed[0] || awaited.find(task => task === shown) ||
        awaited.find(task => task.concerns) || tasks.find(task => task.stand === "offered") || awaited[0];
}

/** @param {Said} said */
function announcement(said) {
    return block(`div card said ${sideClass(said.side)}`,
        block("h2", said.headline), block("p", said.instruction), block("small", said.footnote));
}

/** @param {Party} party */
function partyLine(party) {
    return party.name && block(`div party ${sideClass(party.side)}`,
        block("div", block("strong", party.name), block("small", party.note)), block("b", party.factor));
}

/**
 * @param {Row} row
 * @param {boolean} isAsked
 */
function rowBlock(row, isAsked) {
    const cells = row.cells.filter(cell => cell.text).map(
        cell => block(`span cell ${sideClass(cell.side)}`, block("small", cell.meaning), " ", block("b", cell.text)));
    return block(isAsked ? "div row asked" : "div row",
        partyLine(row.who), partyLine(row.against),
        (isAsked || cells.length === 0) && figureList(row.scores, "scores"),
        block(`p outcome ${row.tone}`, cells, block("strong", row.result), block("small", row.remark)));
}

/** @param {Task} task */
function standOf(task) {
    if (task.stand !== "yours")
        return say(task.stand);
    const {isRoll = false, fromBook = false} = task.question || {};
    return say(isRoll ? "yours" : fromBook ? "fromBook" : "yourAnswer");
}

/** @param {Task} task */
function assumptions(task) {
    const lines = task.assumptions.flatMap(each => {
        const line = unfolder("assumption", "", each.token);
        line.append(element("span", {}, each.label, block("small", each.hint)), element("b", {}, each.answer));
        return [line, state.unfolded === each.token && keypad(each)];
    });
    // A ruling that only waits for Done is there for its assumptions.
    const open = task.stand === "yours" && !task.question;
    return lines.length > 0 &&
        element("details card", {"data-key": task.id, open}, block("summary", say("assumed")), lines);
}

/**
 * @param {Task} task
 * @param {Task[]} others
 */
function taskBlocks(task, others) {
    const {question} = task;
    const asked = task.rows[task.row];
    // A row with no scores and no opponent would only say the title and the question again.
    const tells = asked && (asked.scores.length > 0 || asked.against.name || task.rows.length > 1);
    const rest = task.rows.filter(row => row !== asked).map(row => rowBlock(row, false));
    const scores = task.scores.map(score => partyLine(
        {side: score.side, name: score.name, note: score.parts, factor: String(score.score)}));
    const standing = [...rest, ...scores, block("p remark", task.remark)];
    const owed = others.filter(other => other.stand === "yours");
    const why = `why ${task.id}`;
    return [
        block(`div card task ${task.stand}`,
            block("p caption", standOf(task)),
            block(tells ? "h3" : "h2", task.title),
            tells ? rowBlock(asked, true) : block("small", task.subtitle),
            question ? block("p call", question.label) : standing),
        question && keypad(question),
        task.buttons.filter(each => each.primary).map(each => button(each)),
        block("div links",
            task.buttons.filter(each => !each.primary).map(each => button(each, "link")),
            task.working.length > 0 && unfolder("link", say("why"), why),
            owed.length > 0 && control("link more", say("moreOfYours", owed.length), () => show(owed[0]))),
        state.unfolded === why && block("ul card working", task.working.map(line => block("li", line))),
        assumptions(task),
        question && block("div card standing", standing),
    ].flat();
}

/** @param {Task} task */
function show(task) {
    change({task: task.id, pinned: true, unfolded: ""});
    scrollTo(0, 0);
}

/**
 * Turns to the ruling that a tap has just begun, if it began one.
 * @param {View} before
 */
export function showBegun(before) {
    /** @param {Task} task */
    const isNew = task => task.begun && !before.tasks.some(old => old.id === task.id && old.begun);
    const begun = state.view && state.view.tasks.find(task => isNew(task) && task.concerns);
    if (begun)
        show(begun);
    return Boolean(begun);
}

/** @param {View} view */
export function nowScreen(view) {
    const task = taskToShow(view.tasks);
    state.task = task ? task.id : "";
    // From the one after that which is shown, so that "more" goes round.
    const place = task ? view.tasks.indexOf(task) : -1;
    const others = [...view.tasks.slice(place + 1), ...view.tasks.slice(0, Math.max(0, place))];
    const actions = view.actions.map(each => button(each, "", () => showBegun(view)));
    const plays = view.note !== "";
    const idle = block("div card idle",
        block("h2", view.result || say(plays ? "nothingDue" : "nothingOpen")),
        plays && !view.result && block("p", say("nothingDueHelp")));
    return [
        element("div announcement", {"aria-live": "polite"}, view.announcement.slice(0, mostSaid).map(announcement),
            view.announcement.length > mostSaid &&
                element("details card", {}, block("summary", `+${view.announcement.length - mostSaid}`),
                    view.announcement.slice(mostSaid).map(announcement))),
        task ? taskBlocks(task, others) : idle,
        others.length > 0 && block("div card others", block("p caption", say("others")), others.map(other => control(
            `other ${other.stand}`, [block("span", other.title), block("small", standOf(other))], () => show(other)))),
        block("div buttons phase", actions.length <= mostActions && actions, view.next && button(view.next)),
        actions.length > mostActions &&
            element("details card", {}, block("summary", say("actions")), block("div buttons", actions)),
        view.reminders.length > 0 && element("details card reminders", {}, block("summary", say("reminders")),
            view.reminders.map(line => block("p", line))),
    ].flat();
}
