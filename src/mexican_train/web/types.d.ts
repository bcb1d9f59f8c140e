// The browser's names for what the server sends, and the types that only the browser has.

/** Generated from the server's schema, by `python types/generate.py`. */
type Api = import("../../../types/api.d.ts").components["schemas"];

type View = Api["TableView"] & { rules: Rules };
type Player = Api["PlayerView"];
type Train = Api["TrainView"];
type RoundView = Api["RoundView"];
type RoundResult = Api["RoundResult"];
type PastMove = Api["Played"];
type Message = Api["Message"];
type Arrangement = Api["Arrangement"];
type Rules = Api["TableView"]["rules"] & { preset: string; set: number; engines: number[] };
type Hint = Api["Hint"];
type Steps = Api["Steps"];
type Decision = Api["Decision"];
type RoundReview = Api["RoundReview"];

/** A view from the first deal on. */
type DealtView = View & { round: RoundView };

interface RuleOption {
  key: string;
  question: string;
  answers: [unknown, string][];
  other: string;
}

/** The declared rules, for a form. */
interface RuleChoices {
  /** Classic first. `hands` has, for each set, the tiles dealt from two players up. */
  presets: { name: string; about: string; rules: Rules; hands: Record<number, number[]> }[];
  options: RuleOption[];
  groups: [title: string, keys: string[]][];
}

interface Setup extends RuleChoices {
  view: View;
  /** How far this person had followed the table, if that is known. */
  look: Api["Look"] | null;
  origin: string;
  localOnly: boolean;
  watchesTunnel: boolean;
  isScreen: boolean;
  bots: string[];
  /** Why the bots that are missing from `bots` can't play. */
  barred: string[];
}

/** What the table page knows, and what its taps do: both are handed to whatever draws it. */
type TableState = Readonly<typeof import("./static/js/table/state.js").state>;
type Taps = typeof import("./static/js/table/taps.js");

interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

interface Box extends Point, Size {}

// biome-ignore lint/suspicious/noExplicitAny: attributes, styles and listeners share one object
type Props = Record<string, any>;

interface VNode {
  tag: string;
  props: Props;
  children: (VNode | string)[];
}

type Child = VNode | string | number | null | undefined | false | Child[];
