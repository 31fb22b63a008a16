"use strict";
const getById = (id) => document.getElementById(id);
const queryAll = (selector, within = document) => [...within.querySelectorAll(selector)];
const controls = queryAll(".filters input, .filters select");
const summaryElements = queryAll("main > section :is([data-server], [data-models], [data-same])");
const detailsElements = queryAll("details");
const NO_FILTER = { search: "", server: "", model: "", level: "", differences: false };
const MAX_DEFERRED_ROWS = 500;
// Layout is slow, so a search opens no further run once this many rows are shown.
const MAX_OPENED_ROWS = 30;

// `rows` are searchable, and `deferredCases` are those that the page contains only as JSON.
const runs = queryAll(".run").map((element) => ({
  element,
  isRendered: true,
  rows: queryAll("[data-row]", element).map((row) => ({ ...row.dataset, element: row, isDefect: row.matches(".defect") })),
  deferredCases: JSON.parse(element.querySelector(".cases script")?.textContent ?? "[]"),
}));

function readFilters() {
  const values = controls.map((control) => [control.id, control.type === "checkbox" ? control.checked : control.value]);
  return { ...NO_FILTER, ...Object.fromEntries(values) };
}

function setFilters(filters) {
  for (const control of controls) control[control.type === "checkbox" ? "checked" : "value"] = filters[control.id];
  applyFilters();
}

// Return the searchable text of `row`. That of a defect excludes its exchange logs and its bug report.
function getSearchText({ element, isDefect, id, status, reason }) {
  if (!element) return `${id} ${status} ${reason}`;
  const parts = isDefect ? [...element.children].filter((child) => !child.matches(".wire, .actions")) : [element];
  return parts.map((part) => part.textContent).join(" ");
}

function containsTerms(row, terms) {
  return terms.every((term) => (row.text ??= getSearchText(row).toLowerCase()).includes(term));
}

function matchesFilters({ server, models, level, same }, filters) {
  const excludes = (list, selected) => selected && list !== undefined && !list.split(" ").includes(selected);
  if (filters.differences && same !== undefined) return false;
  return !(excludes(server, filters.server) || excludes(models, filters.model) || excludes(level, filters.level));
}

function renderCase({ id, status, reason, defects }) {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const [row, details] = [element("tr"), element("td", { textContent: reason })];
  for (const [label, anchor] of defects) details.append(" ", element("a", { href: `#${anchor}`, textContent: label }));
  row.append(element("th", { scope: "row", textContent: id }), element("td", { textContent: status }), details);
  return row;
}

// The <details> elements that a search opened, which close when it changes.
let openedBySearch = [];
function openForSearch(element) {
  for (let details = element.closest("details"); details; details = details.parentElement.closest("details")) {
    if (!details.open) openedBySearch.push(details);
    details.open = true;
  }
}

// Store the rows of `run` that match `filters` and `terms`, without changing the page.
function findMatches(run, filters, terms) {
  const isShown = matchesFilters(run.element.dataset, filters);
  const matches = (row) => isShown && matchesFilters(row, filters) && containsTerms(row, terms);
  const hasFilter = Boolean(terms.length || filters.model || filters.level);
  Object.assign(run, { filters, terms, hasFilter, isRendered: false, matchingRows: run.rows.filter(matches) });
  run.matchingCases = hasFilter ? run.deferredCases.filter(matches) : [];
  run.matchCount = run.matchingRows.length + run.matchingCases.length;
  run.element.hidden = !isShown || (terms.length > 0 && !run.matchCount);
}

// Show only the matches of `run`. A closed run is rendered when it opens.
function renderRun(run) {
  if (run.isRendered || run.element.open === false) return;
  run.isRendered = true;
  const { element, filters, terms, matchingCases } = run;
  const matchingRows = new Set(run.matchingRows);
  for (const row of run.rows) row.element.hidden = !matchingRows.has(row);
  for (const cell of queryAll("[data-models]:not([data-row])", element)) cell.hidden = !matchesFilters(cell.dataset, filters);
  element.querySelector(".further")?.replaceChildren(...matchingCases.slice(0, MAX_DEFERRED_ROWS).map(renderCase));
  for (const note of queryAll(".unlisted", element)) note.hidden = run.hasFilter && matchingCases.length <= MAX_DEFERRED_ROWS;
  for (const section of queryAll("section", element)) {
    section.hidden = terms.length > 0 && !section.querySelector("[data-row]:not([hidden]), .further tr");
  }
  for (const row of terms.length ? queryAll("[data-row]:not([hidden]), .further tr", element) : []) {
    const summary = row.querySelector("summary");
    openForSearch(summary && containsTerms({ element: summary }, terms) ? row.parentElement : row);
  }
}

function applyFilters() {
  const filters = readFilters();
  const terms = filters.search.toLowerCase().split(/\s+/).filter(Boolean);
  for (const details of openedBySearch.splice(0)) details.open = false;
  for (const section of queryAll("main > section")) section.hidden = terms.length > 0;
  for (const element of summaryElements) element.hidden = !matchesFilters(element.dataset, filters);
  let matchCount = 0;
  for (const run of runs) {
    findMatches(run, filters, terms);
    if (!run.element.hidden && (filters.server || (terms.length && matchCount < MAX_OPENED_ROWS))) openForSearch(run.element);
    matchCount += run.matchCount;
    renderRun(run);
  }
  const countDefects = (key) => runs.flatMap((run) => run[key]).filter((row) => row.isDefect).length;
  const [shownCount, totalCount] = [countDefects("matchingRows"), countDefects("rows")];
  if (terms.length) getById("count").textContent = `${matchCount.toLocaleString("en")} found`;
  else getById("count").textContent = shownCount < totalCount ? `${shownCount} of ${totalCount} shown` : "";
}

// Store the view in the browser history, so that Back and reload restore it.
function saveState() {
  history.replaceState({ filters: readFilters(), open: detailsElements.map((details) => details.open) }, "");
}

function restoreState({ filters, open }) {
  setFilters({ ...NO_FILTER, ...filters });
  open?.forEach((isOpen, index) => detailsElements[index] && (detailsElements[index].open = isOpen));
}

// Every id is ASCII, so `hash` needs no decoding, and a malformed one matches nothing.
function revealTarget(hash) {
  const target = getById(hash.slice(1));
  if (!target) return;
  // Open the target, and return the element that still hides it.
  const openTarget = () => {
    for (let details = target.closest("details"); details; details = details.parentElement.closest("details")) details.open = true;
    runs.forEach(renderRun);
    return target.closest("[hidden]");
  };
  for (const filters of [{ ...readFilters(), search: "" }, NO_FILTER]) if (openTarget()) setFilters(filters);
  openTarget();
  target.scrollIntoView();
}

function initializeView() {
  if (history.state) return restoreState(history.state);
  revealTarget(location.hash);
  saveState();
}

async function copyText(button) {
  const [text, label] = [button.previousElementSibling, (button.dataset.label ??= button.textContent)];
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  } catch {
    text.hidden = false;
    getSelection().selectAllChildren(text);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = label), 2000);
}

addEventListener("click", (event) => {
  if (event.target.matches(".copy")) copyText(event.target);
  // The browser ignores a link to the current fragment, although its target may have been closed.
  const link = event.target.closest("a");
  if (link?.hash === location.hash) {
    event.preventDefault();
    revealTarget(link.hash);
  }
  if (link) saveState();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== getById("search")) {
    event.preventDefault();
    getById("search").focus();
  }
});
for (const control of controls) control.addEventListener("input", () => (applyFilters(), saveState()));
// Debounced: a search toggles many elements, and browsers rate-limit history writes.
let saveTimer;
addEventListener("toggle", () => (clearTimeout(saveTimer), (saveTimer = setTimeout(saveState, 50))), true);
for (const run of runs) run.element.addEventListener("toggle", () => renderRun(run));
addEventListener("popstate", initializeView);
initializeView();
// Extract the search texts in the background, so that the first search is as fast as later ones.
for (const run of runs) setTimeout(() => run.rows.forEach((row) => containsTerms(row, [""])));
