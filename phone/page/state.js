// All that the page knows: the laptop's last view, and where the player is looking.

export const state = {
    /** @type {View | null} */
    view: null,
    /** @type {Partial<Record<Phrase, string>>} */
    phrases: {},
    /** @type {"connecting" | "live" | "behind" | "noLink"} */
    link: "connecting",
    /** A tap is on its way, and no other may follow it yet. */
    busy: false,
    /** That tap has gone unanswered. */
    unanswered: false,
    /** @type {{text: string, isBad: boolean} | null} */
    message: null,

    /** @type {"now" | "armies" | "log"} */
    tab: "now",
    card: "",
    /** The ruling that is shown, and whether it stays although it is another seat's. */
    task: "",
    pinned: false,
    /** What is unfolded: the token of an assumption, of a button to confirm or of a note, or "statuses". */
    unfolded: "",
    /**
     * The places that are ticked in lists of picks, by token.
     * @type {Map<string, Set<number>>}
     */
    ticks: new Map(),

    redraw() {},
};

/** @param {Partial<typeof state>} changes */
export function change(changes) {
    Object.assign(state, changes);
    state.redraw();
}

/**
 * @param {Phrase} phrase
 * @param {...(string | number)} values for %1 and %2
 */
export function say(phrase, ...values) {
    return (state.phrases[phrase] || "").replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}
