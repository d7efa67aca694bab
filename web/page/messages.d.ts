// What the page and src/platform/web/messages.rs say to each other.

/** In physical pixels. */
interface Screenful {
  size: [width: number, height: number];
  safe: [x: number, y: number, width: number, height: number];
  ratio: number;
}

/** A finger's number, or null for the mouse. */
type Finger = number | null;
/** A pointer and where it is, in physical pixels. */
type Contact = [finger: Finger, x: number, y: number];

type PageEvent =
  | { press: Contact }
  | { move: Contact }
  | { release: Contact }
  | { cancel: Finger }
  | { key: { name: string; shift: boolean; command: boolean; repeat: boolean } }
  | { paste: string }
  | { activate: number }
  | { focus: number }
  | { text: [id: number, text: string] }
  | { visible: boolean }
  | { fullscreen: boolean }
  | { reducedMotion: boolean }
  | { today: number };

type Send = (event: PageEvent) => void;

interface Outline {
  title: string;
  /** CSS pixels to a layout unit. */
  unit: number;
  items: OutlineItem[];
  focus?: number;
}

interface OutlineItem {
  kind: "heading" | "text" | "button" | "field";
  id?: number;
  label: string;
  /** In layout units. */
  rect: [x: number, y: number, width: number, height: number];
  enabled: boolean;
  tabStop: boolean;
  pressed?: boolean;
  field?: { text: string; placeholder: string; maxChars: number };
}
