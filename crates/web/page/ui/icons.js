// Line icons on a grid of 24.

import { svg } from "./dom.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  line: `M5 18V12H12V6H19${ring(5, 19, 1)}${ring(20, 6, 1)}`,
  cross: "M7 7l10 10M17 7L7 17",
  arc: "M5 4v15h15M5 9a10 10 0 0 1 10 10",
  shade: "M5 5h14v14H5zM5 12l7-7M5 19L19 5M12 19l7-7",
  liar: "M10 9l2.5-2v10M5 19L19 5",
  dot: ring(12, 12, 4),
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  flag: "M6 21V4M6 5h12l-2.5 4L18 13H6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-2.8-3.5-6.2a6 5.8 0 0 1 12 0c0 3.4-3.5 4.2-3.5 6.2z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  zoomIn: `${ring(11, 11, 6.5)}M16 16l4 4M8.5 11h5M11 8.5v5`,
  zoomOut: `${ring(11, 11, 6.5)}M16 16l4 4M8.5 11h5`,
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  open: "M3.5 6.5a1.5 1.5 0 0 1 1.5-1.5h4l2 2.5h8A1.5 1.5 0 0 1 20.5 9v8.5A1.5 1.5 0 0 1 19 19H5a1.5 1.5 0 0 1-1.5-1.5z",
  camera: `M3.5 8H8l1.5-2.5h5L16 8h4.5v11h-17z${ring(12, 13, 3.2)}`,
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v6.5A1.5 1.5 0 0 0 6.5 20h11a1.5 1.5 0 0 0 1.5-1.5V12",
  download: "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.01M4.5 12v.01M4.5 17.5v.01",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  restart: "M4.5 5v5h5M5 10a7.5 7.5 0 1 1-.3 4",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  more: ring(5, 12, 0.8) + ring(12, 12, 0.8) + ring(19, 12, 0.8),
  alert: "M12 4l9 15.5H3zM12 10v4.5M12 17v.01",
  eye: `M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12z${ring(12, 12, 2.6)}`,
  help: `${ring(12, 12, 9)}M9.5 9.7a2.5 2.5 0 1 1 3.7 2.1c-.8.5-1.2 1-1.2 1.9M12 16.7v.01`,
  theme: "M20 14.5A8.3 8.3 0 0 1 9.5 4 8.3 8.3 0 1 0 20 14.5z",
  settings: `M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8${ring(14.5, 7.5, 2.5)}${ring(9.5, 16.5, 2.5)}`,
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
