"use strict";
const [filter, group, shown] = ["filter", "group", "shown"].map((id) => document.getElementById(id));
const body = document.querySelector("#tickets tbody");
const rows = [...body.rows];
const headings = [...document.querySelectorAll("#tickets th")];

function narrow() {
  const wanted = filter.value.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const text = row.textContent.toLowerCase();
    row.hidden = !["", row.dataset.group].includes(group.value) || !wanted.every((word) => text.includes(word));
  }
  shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const { compare } = new Intl.Collator(undefined, { numeric: true }); // So that 8.6 comes before 10.3.
  const key = (row) => row.cells[heading.cellIndex].textContent;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  for (const row of rows.sort((a, b) => sign * compare(key(a), key(b)))) body.append(row);
}

filter.parentElement.hidden = false;
filter.oninput = group.onchange = narrow;
for (const heading of headings) heading.onclick = () => sortBy(heading);
for (const link of document.querySelectorAll("a[data-group]")) {
  link.onclick = () => {
    [filter.value, group.value] = ["", link.dataset.group];
    narrow();
  };
}
addEventListener("pageshow", narrow); // On coming back from a report, the browser restores the filter.
