import assert from "node:assert/strict";
import { PHONE } from "../harness.js";
import { SMALL_PHONES, visitScreens } from "../screens.js";
import { scenario } from "../suite.js";

/** Runs in the page. Says what is too wide, too small, cut off or out of reach. */
function findFaults([width, height]) {
  // It passes, and has a test of its own.
  document.querySelector(".toast")?.remove();
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > width || scrollHeight > height) faults.push(`the page is ${scrollWidth}x${scrollHeight}`);
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (selector) => [...top.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const nameOf = (it) => it.ariaLabel || it.closest("label")?.textContent || it.textContent;
  function isInView(element, [across, down] = [0.5, 0.5]) {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.left + across * box.width, box.top + down * box.height));
  }
  const isWhole = (element) => isInView(element, [0.5, 0.15]) && isInView(element, [0.5, 0.85]);

  for (const it of all(".stage")) if (it.clientHeight < 130) faults.push(`the board is ${it.clientHeight} high`);
  for (const it of all(
    ".coach-head, .coach-actions .button, .dock .button, .dialog-actions .button, [role=status] .button",
  ))
    if (!isWhole(it)) faults.push(`${nameOf(it)} is cut off`);
  for (const it of all(".titlebar h2")) if (it.scrollWidth > it.clientWidth) faults.push(`${nameOf(it)} is cut short`);
  for (const it of all(".chessboard")) if (it.clientWidth < 165) faults.push(`the board is ${it.clientWidth} wide`);
  for (const it of all(".finding .button")) if (!isWhole(it)) faults.push(`${nameOf(it)} is cut off`);
  for (const it of all(".code span")) if (!isInView(it)) faults.push(`${nameOf(it)} is out of view`);
  for (const it of all(".button, .segmented, .dialog-body, .notes"))
    if (it.scrollWidth > it.clientWidth + 1) faults.push(`${nameOf(it)} overflows`);
  for (const it of all("a, button, input, select, textarea")) {
    it.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!isInView(it)) faults.push(`${nameOf(it)} cannot be tapped`);
  }
  return faults;
}

/** German has the longest labels. The other runs are for EVERY_CASE, and Japanese needs one of the system's fonts. */
const [UPRIGHT, SIDEWAYS] = SMALL_PHONES;
const RUNS = [
  ["en", UPRIGHT],
  ["en", SIDEWAYS],
  ["de", UPRIGHT],
  ...(process.env.EVERY_CASE
    ? [
        ["de", SIDEWAYS],
        ["ja", UPRIGHT],
        ["ja", SIDEWAYS],
      ]
    : []),
];

for (const [language, { width, height }] of RUNS) {
  const phone = { ...PHONE, viewport: { width, height } };
  scenario(`every screen works at ${width}x${height} in ${language}`, phone, async (page) => {
    const faults = [];
    const check = async (screen) => {
      for (const fault of await page.evaluate(findFaults, [width, height])) faults.push(`${screen}: ${fault}`);
    };
    await visitScreens(page, check, language);
    assert.deepEqual(faults, []);
  });
}
