// Nobody scrolls a television, so a long table is set in columns, and in pages that turn by themselves.

import { $, fill, h } from "../lib/dom.js";

const PAGE_MS = 7000;

/** @param {Element} within @param {number} depth Rows in a column. @param {number} across Columns on a page. */
export function setInColumns(within, depth, across) {
  const table = $("table", within);
  const rows = [...(table?.querySelectorAll("tbody tr") ?? [])];
  if (rows.length <= depth) return;
  const count = Math.ceil(rows.length / depth);
  const each = Math.ceil(rows.length / count);
  const columns = Array.from({ length: count }, (_, i) =>
    h("table", {}, $("thead", table).cloneNode(true), h("tbody", {}, rows.slice(i * each, (i + 1) * each))),
  );
  const page = h("div.columns");
  table.replaceWith(page);
  const turn = (/** @type {number} */ first) => {
    fill(page, columns.slice(first, first + across));
    if (count > across)
      setTimeout(() => page.isConnected && turn(first + across < count ? first + across : 0), PAGE_MS);
  };
  turn(0);
}
