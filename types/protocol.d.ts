// Written by scripts/types from the Python structs. Do not edit.

export type GameEvent = Flipped | Challenged | Stopped | PileOwed | PileTaken | Fined | WentOut | GameOver;

export type Outgoing = Hello | Flip | Slap | Pass | Hidden | React | Knock | ClockReading | Shown | Start | Pause | Resume | Claim | AnswerClaim | LetIn | TurnAway | Sit | Stand | Rename | SetAnimal | Follow | BeScreen | AddBot | Remove | HandSeat | SetHandicap | Reorder | ShuffleSeats | MakeHost | Lock | SetRules | SetOptions | ClearScore | ToLobby | RushSlap | Skip | SetParty;

export interface Incoming {
  welcome: Welcome;
  table: TableView;
  played: Played;
  put_out: PutOut;
  play: Play;
  roll_call: RollCall;
  answer: Answer;
  times: Times;
  hint: Hint;
  links: Pings;
  handicaps: Handicaps;
  reacted: Reacted;
  here: Here;
  error: Error;
  bye: Bye;
  party: PartyView;
  rush_card: RushFlip;
  rush_answer: RushAnswer;
  rush_race: RushRace;
}

export type AddBot = {
  type: "add_bot";
  level: "easy" | "hard" | "kid" | "medium";
};

export type Answer = {
  type: "answer";
  showing: number;
  seat: number;
  outcome: "fined" | "ignored" | "late" | "lost" | "won";
  ms: number;
  why?: string;
  fact?: Fact;
};

export type AnswerClaim = {
  type: "answer_claim";
  member: number;
  yes: boolean;
};

export type Award = {
  player: number;
  kind: "big_pile" | "challenges" | "clean" | "comeback" | "fastest" | "flips" | "peak" | "robbed" | "runner_up" | "slaps" | "streak" | "trigger_happy";
  title: string;
  detail: string;
};

export type BeScreen = {
  type: "be_screen";
  screen: boolean;
};

export type Bye = {
  type: "bye";
  why: "closed" | "full" | "limit" | "locked" | "party" | "removed" | "replaced" | "restart";
  message: string;
  token?: string;
  asking?: boolean;
  fact?: Fact;
};

export type CardsHeld = {
  at: number;
  counts: Array<number | null>;
};

export type Challenged = {
  event: "challenged";
  seat: number;
  challenger: number;
  chances: number;
  passed: boolean;
};

export type Choice = {
  value: string | number | null;
  label: string;
  sentence: string;
};

export type Claim = {
  type: "claim";
  member: number | null;
};

export type ClearScore = {
  type: "clear_score";
};

export type ClockReading = {
  type: "clock";
  at: number;
};

export type DealtRush = {
  deal: string;
  id: string;
  day: string | null;
  patterns: Array<PatternCard>;
  shows_first_card: boolean;
  cards: Array<RushCard>;
  window_ms: number;
  medals: { [key: string]: number };
  ghost: RushScore | null;
};

export type Drill = {
  piles: Array<SetPile>;
  shows_first_card: boolean;
};

export type DrillMenu = {
  patterns: Array<PatternCard>;
  games: Array<RulesCard>;
  asked_for: RulesCard | null;
};

export type Error = {
  type: "error";
  code: "bad_message" | "bad_rules" | "full" | "locked" | "not_host" | "not_now" | "not_your_seat";
  message: string;
  about: string | null;
  fact: Fact | null;
};

export type Estimate = {
  minutes: number;
  suggest_limit: number | null;
};

export type Fact = {
  key: string;
  args?: { [key: string]: number | string | Fact | Array<string | Fact> };
};

export type Fined = {
  event: "fined";
  seat: number;
  why: "covered_card" | "late" | "no_pattern";
  penalty: "burn" | "forfeit" | "give" | "give_each" | "lock" | "pile_card" | "out";
  cards: number;
  to: number | null;
  shown: Array<string>;
  flips: number;
};

export type Flip = {
  type: "flip";
  seat: number;
  showing: number;
  ms: number;
  at?: number | null;
};

export type Flipped = {
  event: "flipped";
  seat: number;
  card: string;
};

export type Follow = {
  type: "follow";
  screen: number | null;
};

export type Frame = {
  at: number;
  play: Play;
  seated?: Array<number>;
  race?: number;
  caption?: string;
};

export type GameOver = {
  event: "game_over";
  winners: Array<number>;
  why: "all_cards" | "draw" | "last_player" | "slap_limit" | "time_limit";
};

export type GuestView = {
  member: number;
  name: string;
  animal: string;
  present: boolean;
  host: boolean;
  removed: boolean;
};

export type Hand = {
  seat: number;
  ms: number;
  handicap?: number;
  late?: boolean;
};

export type HandSeat = {
  type: "hand_seat";
  member: number;
  seat?: number | null;
  player?: number | null;
};

export type Handicaps = {
  type: "handicaps";
  handicaps: Array<number>;
};

export type Hello = {
  type: "hello";
  token?: string | null;
  name?: string | null;
  screen?: boolean;
  ask?: boolean;
  browser?: string | null;
  party?: boolean;
};

export type Here = {
  type: "here";
};

export type Hidden = {
  type: "hidden";
  hidden: boolean;
};

export type Hint = {
  type: "hint";
  showing: number;
  patterns: Array<string>;
};

export type Invitation = {
  url: string | null;
  can_open: boolean;
  share?: Share;
};

export type Knock = {
  type: "knock";
};

export type LetIn = {
  type: "let_in";
  member: number;
};

export type Lock = {
  type: "lock";
  locked: boolean;
};

export type MakeHost = {
  type: "make_host";
  member: number;
};

export type MemberView = {
  id: number;
  name: string;
  present: boolean;
  screen: boolean;
  follows: number | null;
  waiting: Array<string>;
  lost: boolean;
  claims: number | null;
};

export type Mine = {
  tables: Array<OpenTable>;
  games: Array<RecentGame>;
};

export type Moment = {
  play: Play;
  say: string;
  waits_for: "flip" | "go on" | "slap" | null;
  mistakes: { [key: string]: string };
};

export type NewParty = {
  rules?: Partial<Rules> | null;
  minutes?: 5 | 10 | 20;
  gentle?: boolean;
  nicknames?: boolean;
};

export type NewPlayer = {
  name: string;
  animal?: "bear" | "cat" | "chick" | "crab" | "elephant" | "fox" | "frog" | "owl" | "panda" | "pig" | "rabbit" | "whale" | null;
  person?: string;
  age?: "big" | "grown_up" | "little" | null;
};

export type NewTable = {
  rules?: Partial<Rules> | null;
  options?: Partial<Options>;
  name?: string | null;
  bots?: Array<"easy" | "hard" | "kid" | "medium">;
  start?: boolean;
  players?: Array<NewPlayer>;
  rival?: string | null;
  match_me?: Array<number> | null;
};

export type OpenTable = {
  code: string;
  title: string;
  phase: "lobby" | "over" | "playing";
  names: Array<string>;
  results: Array<Result>;
  party: boolean;
};

export type Options = {
  pace: "fast" | "normal" | "relaxed" | "slow";
  flip_for: boolean;
  grace: boolean;
  top_card_only: boolean;
  hints: boolean;
  even_out: boolean;
  young: boolean;
  dealer: number | null;
  deck: "classic" | "easy";
  reactions: boolean;
  nicknames: boolean;
  rotate: boolean;
};

export type OutsiderView = {
  id: number;
  name: string;
  screen: boolean;
  removed: boolean;
  asking: boolean;
};

export type PartyAward = {
  kind: "best_rush" | "came" | "champion" | "climber" | "longest_run" | "most_slaps" | "no_wrong_slaps" | "quick_slap" | "quickest" | "rounds" | "run" | "slaps" | "tables_won";
  figure: number;
};

export type PartyView = {
  type: "party";
  code: string;
  stage: "intro" | "lobby" | "podium" | "rush" | "standings" | "tables";
  step: number;
  title: Fact;
  minutes: 5 | 10 | 20;
  gentle: boolean;
  nicknames: boolean;
  rounds: number;
  round?: RoundCard;
  ends_in?: number;
  paused?: "empty" | "host" | "restart";
  may_resume?: boolean;
  you?: Placing;
  of?: number;
  seated?: boolean;
  award?: PartyAward;
  link?: string;
  top?: Array<Placing>;
  climber?: Placing;
  guests?: Array<GuestView>;
  screen?: boolean;
  host?: boolean;
  locked?: boolean;
  rules?: Rules;
  has_results?: boolean;
  not_saving?: boolean;
};

export type Pass = {
  type: "pass";
  showing: number;
  ms: number;
  at?: number | null;
};

export type PatternCard = {
  name: string;
  label: string;
  about: string;
  example: Array<string>;
  label_fact: Fact;
  about_fact: Fact;
  words: string;
};

export type PatternTime = {
  pattern: string;
  slaps: number;
  median_ms: number;
};

export type PatternTimes = {
  label: string;
  example: string;
  times: Array<SlapTimes | null>;
};

export type Pause = {
  type: "pause";
  game?: string | null;
};

export type PhotoFinish = {
  racers: Array<Racer>;
  verdict: string;
};

export type PileOwed = {
  event: "pile_owed";
  seat: number;
  why: "challenge_failed" | "nobody_can_flip";
};

export type PileTaken = {
  event: "pile_taken";
  seat: number;
  cards: number;
  why: "collect" | "forfeit" | "last_player" | "slap";
  patterns: Array<string>;
  back_in: boolean;
};

export type Pings = {
  type: "links";
  pings: Array<number | null>;
  slow: Array<number>;
};

export type Placing = {
  member: number;
  name: string;
  animal: string;
  place: number;
  points: number;
  gained: number;
  climbed: number;
};

export type Play = {
  type: "play";
  showing: number;
  pile: Array<string>;
  size: number;
  counts: Array<number>;
  pace: number;
  events?: Array<Flipped | Challenged | Stopped | PileOwed | PileTaken | Fined | WentOut | GameOver>;
  turn?: number;
  owed?: number;
  challenger?: number;
  chances?: number;
  first_card?: string;
  burned?: Array<string>;
  out?: Array<number>;
  locked?: Array<number>;
  last_chance?: Array<number>;
  time_left?: number;
  slaps_left?: number;
  verdict?: Verdict;
  paused?: "empty" | "host" | "restart";
  countdown?: number;
  age?: number;
};

export type Played = {
  type: "played";
  games: Array<string>;
  last: Result;
  earlier: Array<Result>;
};

export type PlayedCourse = {
  name: string;
  title: string;
  rules: Partial<Rules>;
  lessons: Array<PlayedLesson>;
};

export type PlayedLesson = {
  name: string;
  title: string;
  names: Array<string>;
  labels: { [key: string]: string };
  reminders: Array<Reminder>;
  moments: Array<Moment>;
};

export type Player = {
  name: string;
  animal?: string;
  bot?: boolean;
};

export type PutOut = {
  type: "put_out";
  game: string;
  standing: Standing;
};

export type Racer = {
  seat: number;
  ms: number;
  handicap: number;
  total: number;
  late: boolean;
};

export type React = {
  type: "react";
  player: number;
  reaction: "grr" | "haha" | "nice" | "oops" | "wow";
};

export type Reacted = {
  type: "reacted";
  player: number;
  reaction: "grr" | "haha" | "nice" | "oops" | "wow";
};

export type ReadyGame = {
  rules: Rules;
  options: Partial<Options>;
};

export type RecentGame = {
  id: string;
  title: string;
  names: Array<string>;
  winners: Array<number>;
  ended_at: number;
};

export type Reminder = {
  label: string;
  example: Array<string>;
};

export type Remove = {
  type: "remove";
  seat?: number | null;
  player?: number | null;
  member?: number | null;
};

export type Rename = {
  type: "rename";
  name: string;
  seat?: number | null;
  player?: number | null;
};

export type Reorder = {
  type: "reorder";
  players: Array<number>;
};

export type RestingView = {
  player: number;
  name: string;
  animal: string;
  member: number;
  wins: number;
  tally: number;
  person: string;
};

export type Result = {
  game: string;
  winners: Array<number>;
  why: "all_cards" | "draw" | "last_player" | "slap_limit" | "time_limit";
  players: Array<Standing>;
  match_winners: Array<number>;
  flips: number;
  seconds: number;
  left: Array<Standing>;
  rival: string | null;
  match_to: number;
  dealt: number;
};

export type Resume = {
  type: "resume";
  game?: string | null;
};

export type Review = {
  summary: Summary;
  frames: Array<Frame>;
  races: Array<ShownRace>;
};

export type RivalCard = {
  id: string;
  name: string;
  about: string;
  patterns: Array<PatternCard>;
  hides_pile: boolean;
};

export type RollCall = {
  type: "roll_call";
  showing: number;
  ms: number;
  at?: number;
};

export type RoundCard = {
  number: number;
  kind: "rush" | "tables";
  patterns: Array<PatternCard>;
  challenges: { [key: string]: number };
  window_ms: number;
  stakes: number;
};

export type Rules = {
  name: string | null;
  base: "beggar" | "ratscrew" | "slapjack" | "snap";
  slaps: Array<string>;
  custom: { [key: string]: string };
  runs: "either" | "rising";
  challenges: { [key: string]: number };
  stoppers: Array<string>;
  short_challenge: "lose" | "pass";
  pickup: "in_order" | "shuffle_hand" | "shuffle_pile";
  lead: "after_winner" | "next" | "winner";
  penalty: "burn" | "forfeit" | "give" | "give_each" | "lock" | "pile_card";
  penalty_cards: number;
  penalty_step: number;
  burn_face_up: boolean;
  lock_cards: number | null;
  late_slap: "fined" | "free";
  empty_slap: "lock" | "out";
  comeback: "always" | "never" | "one_chance";
  spread_jacks: boolean;
  ranks: string | null;
  decks: number | null;
  time_limit: number | null;
  slap_limit: number | null;
  match_to: number;
};

export type RulesCard = {
  title: string;
  settings: Rules;
  patterns: Array<PatternCard>;
  text: Array<Section>;
  title_fact: Fact;
};

export type RulesCatalogue = {
  default: RulesCard;
  presets: { [key: string]: RulesCard };
  patterns: Array<PatternCard>;
  settings: Array<Setting>;
  advanced: Array<string>;
  young: ReadyGame;
  first: ReadyGame;
  well_known: Array<RulesCard>;
};

export type RushAnswer = {
  type: "rush_answer";
  slap: Scored | null;
  patterns: Array<string>;
  score: number;
  run: number;
};

export type RushCard = {
  pile: Array<string>;
  ms: number;
  patterns: Array<string>;
};

export type RushFlip = {
  type: "rush_card";
  card: number;
  pile: Array<string>;
  size: number;
  time_left: number;
  first_card?: string;
  after?: Array<string>;
  age?: number;
};

export type RushRace = {
  type: "rush_race";
  pile: Array<string>;
  patterns: Array<string>;
  quickest: Rusher | null;
  top: Array<Rusher>;
};

export type RushScore = {
  score: number;
  run: number;
  longest_run: number;
  slaps: Array<Scored>;
  name: string;
  animal: string;
  first_try: boolean;
  link: string;
};

export type RushSlap = {
  type: "rush_slap";
  card: number;
  ms: number;
};

export type Rusher = {
  member: number;
  name: string;
  animal: string;
  score: number;
  ms: number | null;
};

export type Scored = {
  card: number;
  ms: number;
  outcome: "late" | "right" | "wrong";
  points: number;
};

export type SeatView = {
  name: string;
  member: number | null;
  bot: "easy" | "hard" | "kid" | "medium" | null;
  present: boolean;
  handicap: number;
  wins: number;
  player: number;
  animal: string;
  place: number;
  tally: number;
  rival: string | null;
  matched: number | null;
  person: string;
};

export type Section = {
  heading: string;
  sentences: Array<string>;
  key: string;
  heading_fact: Fact;
  facts: Array<Fact>;
};

export type SetAnimal = {
  type: "set_animal";
  animal: "bear" | "cat" | "chick" | "crab" | "elephant" | "fox" | "frog" | "owl" | "panda" | "pig" | "rabbit" | "whale";
  seat?: number | null;
  player?: number | null;
};

export type SetHandicap = {
  type: "set_handicap";
  ms: number;
  seat?: number | null;
  player?: number | null;
};

export type SetOptions = {
  type: "set_options";
  options: Partial<Options>;
};

export type SetParty = {
  type: "set_party";
  party: NewParty;
};

export type SetPile = {
  cards: Array<string>;
  patterns: Array<string>;
  near_misses: { [key: string]: string };
};

export type SetRules = {
  type: "set_rules";
  rules: Partial<Rules>;
};

export type Setting = {
  key: string;
  group: string;
  label: string;
  kind: "choice" | "number" | "switch";
  choices: Array<Choice>;
  least: number;
  most: number;
  section: string;
  rare: boolean;
};

export type Share = {
  state: "failed" | "off" | "on" | "restarting" | "starting";
  carrier: string | null;
  moved: boolean;
  trouble: string;
  stranded: boolean;
};

export type Shown = {
  type: "shown";
  showing: number;
  at: number;
  verdict?: boolean;
};

export type ShownRace = {
  frame: number;
  winner: number;
  label: string;
  finish: PhotoFinish;
};

export type ShuffleSeats = {
  type: "shuffle_seats";
};

export type Sit = {
  type: "sit";
  name: string;
  seat?: number | null;
  player?: number | null;
  animal?: "bear" | "cat" | "chick" | "crab" | "elephant" | "fox" | "frog" | "owl" | "panda" | "pig" | "rabbit" | "whale" | null;
  once?: boolean;
  person?: string;
};

export type Skip = {
  type: "skip";
  step: number;
};

export type Slap = {
  type: "slap";
  seat: number;
  after_verdict?: number | null;
  showing: number;
  ms: number;
  at?: number | null;
};

export type SlapCounts = {
  won: number;
  beaten: number;
  missed: number;
  fined: number;
};

export type SlapTimes = {
  slaps: number;
  median_ms: number;
  fastest_ms: number;
};

export type Stand = {
  type: "stand";
  seat?: number | null;
  player?: number | null;
};

export type Standing = {
  name: string;
  cards: number;
  slaps_won: number;
  fines: number;
  fastest_ms: number | null;
  median_ms: number | null;
  wins: number;
  player: number;
  animal: string;
  bot: boolean;
  tally: number;
  streak: number;
  speed: number | null;
  times: Array<PatternTime>;
  person: string;
  best_ms: number | null;
  timed: boolean;
};

export type Start = {
  type: "start";
  without?: Array<number>;
  game?: string | null;
};

export type Stopped = {
  event: "stopped";
  seat: number;
};

export type Summary = {
  title: string;
  players: Array<Player>;
  outcome: string;
  flips: number;
  timed: boolean;
  chart: Array<CardsHeld>;
  slap_counts: Array<SlapCounts>;
  patterns: Array<PatternTimes>;
  awards: Array<Award>;
};

export type TableMade = {
  code: string;
  token: string;
};

export type TableView = {
  type: "table";
  code: string;
  phase: "lobby" | "over" | "playing";
  host: number | null;
  seats: Array<SeatView>;
  members: Array<MemberView>;
  rules: RulesCard;
  options: Options;
  locked: boolean;
  saving: boolean;
  game: string | null;
  dealer: number | null;
  result: Result | null;
  games: number;
  resting: Array<RestingView>;
  outside: Array<OutsiderView>;
  waiting: Array<RestingView>;
  owner: number | null;
  doorkeepers: Array<number>;
  match_winners: Array<number>;
  next_out: Array<number>;
};

export type Times = {
  type: "times";
  showing: number;
  slaps: Array<Hand>;
};

export type ToLobby = {
  type: "to_lobby";
  game?: string | null;
};

export type TriedPattern = {
  problem: string;
  pattern: PatternCard | null;
  one_in: number;
};

export type TurnAway = {
  type: "turn_away";
  member: number;
};

export type Verdict = {
  winner: number;
  patterns: Array<string>;
  slaps: Array<Hand>;
  tie: boolean;
};

export type Welcome = {
  type: "welcome";
  member: number;
  token: string | null;
  protocol: number;
};

export type WentOut = {
  event: "went_out";
  seat: number;
  why: "missed_chance" | "no_cards" | "wrong_slap";
};
