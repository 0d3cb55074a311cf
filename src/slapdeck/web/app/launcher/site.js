// What the build has written into the launcher's page, and where the site is.

const { dataset } = document.documentElement;
const { version = "", ready = "", languages = "", server = "", downloads = "" } = dataset;
const { inBackground = "", anyCode = "" } = dataset;

export const site = {
  /** Ends in a slash. */
  root: new URL(".", location.href).href,
  version,
  /** The addresses that are answered from files, with no Python. */
  ready: ready.split(" "),
  /** Stands in those for whichever table's code. */
  anyCode,
  /** What a page asks for by itself, and is of use without. */
  inBackground: inBackground.split(" "),
  languages: languages.split(" "),
  server,
  /** Where to get Slapdeck for a computer, or "". */
  downloads,
};
