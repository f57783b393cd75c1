// What phone/wire.cpp sends. Every string is plain text. A `side` is 0 or 1, or -1 for neither.

type Tone = "plain" | "good" | "bad";

interface Button { token: string; label: string; warning: string; primary: boolean; on: boolean }
interface Alternative { label: string; hint: string; closed: boolean; ticked: boolean }
interface Question {
    token: string;
    kind: "number" | "choice" | "picks" | "words";
    label: string;
    hint: string;
    answer: string;
    lowest: number;
    highest: number;
    isRoll: boolean;
    fromBook: boolean;
    options: Alternative[];
}
type Answer = number | string | string[] | null;

interface Figure { label: string; value: string }
interface Party { side: number; name: string; note: string; factor: string }
interface Row {
    who: Party;
    against: Party;
    scores: Figure[];
    cells: { side: number; meaning: string; text: string }[];
    result: string;
    remark: string;
    tone: Tone;
}
interface Task {
    id: string;
    stand: "yours" | "theirs" | "later" | "offered";
    begun: boolean;
    concerns: boolean;
    title: string;
    subtitle: string;
    rows: Row[];
    row: number;
    scores: { side: number; name: string; score: number; parts: string }[];
    remark: string;
    question: Question | null;
    assumptions: Question[];
    working: string[];
    buttons: Button[];
}

interface Flag { text: string; tone: Tone }
interface UnitLabel { id: string; tag: string; name: string }
interface Piece extends UnitLabel { figure: string; flags: Flag[]; characters: UnitLabel[]; against: string }
interface Group { name: string; state: string; player: string; own: boolean; pieces: Piece[]; lost: UnitLabel[] }
interface Army { name: string; strength: number; start: number; gauges: string[]; commands: Group[] }
interface Card {
    id: string;
    side: number;
    name: string;
    belongsTo: string;
    strength: string;
    flags: Flag[];
    characters: UnitLabel[];
    profile: Figure[];
    figures: Figure[];
    rules: string[];
    enemies: string[];
    company: string[];
    notes: string[];
    history: string[];
    rulings: Button[];
    losses: Button[];
    statuses: Button[];
    note: string;
    privateNote: string;
    photograph: string;
}

interface Said { side: number; headline: string; instruction: string; footnote: string }
interface View {
    name: string;
    commands: string;
    side: number;
    battle: string;
    moment: string;
    result: string;
    announcement: Said[];
    tasks: Task[];
    actions: Button[];
    next: Button | null;
    takeBack: Button | null;
    note: string;
    reminders: string[];
    armies: Army[];
    card: Card | null;
    log: { dice: string; text: string; corrected: boolean }[];
}

type Phrase =
    "language" | "now" | "armies" | "log" | "connecting" | "behind" | "sending" | "noLink" | "noLinkHelp" | "tooOften" |
    "tooLarge" | "failed" | "notAPicture" | "noteKept" | "photographKept" | "yours" | "yourAnswer" | "theirs" |
    "later" | "offered" | "moreOfYours" | "others" | "nothingDue" | "nothingDueHelp" | "nothingOpen" | "why" |
    "assumed" | "reminders" | "done" | "nobody" | "cancel" | "back" | "dismiss" | "otherNumber" | "own" | "lost" |
    "soFar" | "notes" | "losses" | "status" | "note" | "noteText" | "noteForAll" | "noteForSide" | "photograph" |
    "emptyLog" | "takenBack" | "fromBook" | "actions";
