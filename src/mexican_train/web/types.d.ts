// The shapes that the server sends: see tables/views.py and server/routes/pages.py.

interface Player {
  name: string;
  bot: string | null;
  stands_in_for?: string | null;
  marker: string;
  auto_forced: boolean;
  presence: "here" | "away" | "gone" | null;
  absent: boolean;
  open: boolean;
  former: string | null;
  host: boolean;
  tiles: number;
}

interface Train {
  id: string;
  tiles: string[];
  end: number;
  marked: boolean;
}

interface RoundView {
  number: number;
  engine: number;
  finder: number | null;
  hunt_draws: number[];
  trains: Train[];
  open_doubles: string[];
  must_cover: string | null;
  in_opening: boolean;
  pile: number;
}

interface PastMove {
  seat: number;
  move: string;
  version: number;
  marked: boolean;
  tiles: number;
}

interface Message {
  id: number;
  name: string | null;
  seat: number | null;
  text: string;
  nudged: number[];
}

interface Arrangement {
  chains: string[][];
  spares: string[];
}

interface RoundResult {
  engine: number;
  scores: number[];
  hands: string[][];
}

interface Rules {
  preset: string;
  set: number;
  engines: number[];
  [option: string]: unknown;
}

interface View {
  code: string;
  version: number;
  revision: number;
  status: "lobby" | "playing" | "round_over" | "finished";
  rules: Rules;
  pace: string;
  help: boolean;
  clock: { seconds: number; paused: boolean; left: number | null } | null;
  expert: {
    state: "checking" | "loading" | "compiling" | "ready" | "unavailable";
    percent: number | null;
    reason: "no_numba" | "broken_numba" | "failed" | null;
    detail: string | null;
  } | null;
  minutes: Record<string, number>;
  awaited: number[];
  chat: Message[];
  ended_early: boolean;
  players: Player[];
  cannot_start: string | null;
  turn: number | null;
  round: RoundView | null;
  history: PastMove[];
  scores: number[][];
  totals: number[];
  summary: RoundResult | null;
  winners: number[];
  rematch: string | null;
  seat: number | null;
  seats: number[];
  is_host: boolean;
  hand: string[];
  legal: string[];
  prompt: string;
  arrangement: Arrangement;
  planned_opening: string[];
  can_take_back: boolean;
}

/** A view from the first deal on. */
type DealtView = View & { round: RoundView };

interface RuleOption {
  key: string;
  question: string;
  answers: [unknown, string][];
  other: string;
}

interface Setup {
  view: View;
  origin: string;
  localOnly: boolean;
  isScreen: boolean;
  bots: string[];
  /** Why the bots that are missing from `bots` can't play. */
  barred: string[];
  presets: { name: string; about: string; rules: Rules }[];
  options: RuleOption[];
}

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

// biome-ignore lint/suspicious/noExplicitAny: attributes, styles and listeners share one object
type Props = Record<string, any>;

interface VNode {
  tag: string;
  props: Props;
  children: (VNode | string)[];
}

type Child = VNode | string | number | null | undefined | false | Child[];
