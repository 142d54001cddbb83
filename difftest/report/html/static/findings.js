// The list of findings. It is all in the page already: this filters it, and fills in a card when it is opened.

const FIRST_PAGE = 12;
const findings = $$(".finding").map((card) => ({ card, ...card.dataset }));
let room = FIRST_PAGE;

function matches(finding, chosen) {
  if (["dtype", "mode", "status", "symptom"].some((name) => chosen[name] && finding[name] !== chosen[name]))
    return false;
  if (!chosen.words.length) return true;
  const texts = () => $$(".title, .message, .accepted", finding.card).map((part) => part.textContent);
  finding.text ??= [finding.card.id, ...texts()].join(" ").toLowerCase();
  return chosen.words.every((word) => finding.text.includes(word));
}

function showFindings() {
  const chosen = filters();
  const matching = findings.filter((finding) => matches(finding, chosen));
  const shown = new Set(matching.slice(0, room));
  for (const finding of findings) finding.card.hidden = !shown.has(finding);
  const rest = matching.length - shown.size;
  Object.assign($("#more"), { hidden: !rest, textContent: `Show ${rest > 100 ? "100 more of" : "the other"} ${rest}` });
  const share = matching.length < findings.length ? `${matching.length} of ` : "";
  $("#count").textContent = findings.length
    ? `${share}${count(findings.length, "finding")}, the gravest first`
    : "None.";
}

function showMore() {
  const seen = new Set($$(".finding:not([hidden])"));
  room += 100;
  showFindings();
  $(
    "summary",
    $$(".finding:not([hidden])").find((card) => !seen.has(card)),
  ).focus();
}

function fill(card) {
  return $$("[data-packed]", card).map(async (part) => {
    const { packed } = part.dataset;
    delete part.dataset.packed;
    const text = await unpack(packed);
    if (part.tagName === "PRE") return void (part.textContent = text);
    const finding = JSON.parse(text);
    for (const picture of finding.pictures) if (picture.kind in PAINTERS) draw(part, picture, finding);
  });
}

/** Whatever the filters say. */
function reveal(card) {
  Object.assign(card, { hidden: false, open: true });
  $("summary", card).focus({ preventScroll: true });
  card.scrollIntoView();
}
