"use strict";
// Conveniences only: the page is whole without them.
for (const code of document.querySelectorAll("pre > code")) {
  const button = Object.assign(document.createElement("button"), { textContent: "Copy" });
  button.onclick = async () => {
    getSelection().selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent).then(() => (button.textContent = "Copied"), () => {});
    setTimeout(() => (button.textContent = "Copy"), 1500);
  };
  code.before(button);
}

const box = document.getElementById("search");
const lines = [...document.querySelectorAll(".log p")];
const MAX_MARKED = 2000;

function mark(line, pattern) {
  const parts = line.textContent.split(pattern);
  line.replaceChildren(...parts.map((part, index) =>
    index % 2 ? Object.assign(document.createElement("mark"), { textContent: part }) : part));
}

function search() {
  for (const line of document.querySelectorAll(".hit, .current")) {
    line.textContent = line.textContent;
    line.removeAttribute("class");
  }
  const pattern = new RegExp(`(${box.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i");
  const hits = box.value ? lines.filter((line) => pattern.test(line.textContent)) : [];
  hits.forEach((line, index) => {
    line.className = "hit";
    line.closest("details").open = true;
    if (index < MAX_MARKED) mark(line, pattern);
  });
  for (const log of document.querySelectorAll(".log")) log.classList.toggle("searching", box.value !== "");
  document.getElementById("found").textContent =
    box.value && `${hits.length} matching ${hits.length === 1 ? "line" : "lines"}. Click one to see it in its place.`;
}

function endSearch() {
  box.value = "";
  search();
}

if (box) {
  box.parentElement.hidden = false;
  box.oninput = search;
  document.addEventListener("click", ({ target }) => {
    const link = target.closest('a[href^="#log"]');
    const hit = getSelection().isCollapsed && target.closest(".hit");
    if (link || hit) endSearch();
    if (link) document.querySelector(link.hash)?.closest("details")?.setAttribute("open", "");
    if (hit) {
      hit.className = "current";
      hit.scrollIntoView({ block: "center" });
    }
  });
  // Each log starts at the first line that the report cites, or else at its end.
  for (const log of document.querySelectorAll(".log")) {
    const cited = log.querySelector("[id]") ?? log.lastElementChild;
    if (cited && !location.hash) log.scrollTop = cited.offsetTop - log.offsetTop - log.clientHeight / 2;
  }
}
