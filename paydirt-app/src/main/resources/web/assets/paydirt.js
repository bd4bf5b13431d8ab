// Every page works without this. It sends forms without losing your place, follows work in progress and adds keys.
"use strict";

const PENDING_MILLIS = 1000;
const LIVE_MILLIS = 10000;
const ROWS = ".row, .item[id]";

const main = document.getElementById("main");
const alertBox = document.getElementById("alert");
let latest = 0;
let sending = false;
let timer;

/** Replaces the content, keeping what was open, what was being typed and where the focus was. */
function show(page, sentForm) {
  const active = document.activeElement;
  const row = active.closest(ROWS);
  const place = [...main.querySelectorAll(ROWS)].indexOf(row);
  const folds = [...main.querySelectorAll("details[id]")];
  const typed = [...main.querySelectorAll("input[id]")].filter(
    (input) => input.form !== sentForm && input.value !== input.defaultValue,
  );
  main.replaceChildren(...page.getElementById("main").childNodes);
  for (const fold of folds) document.getElementById(fold.id)?.toggleAttribute("open", fold.open);
  for (const input of typed) document.getElementById(input.id)?.replaceWith(input);
  const rows = main.querySelectorAll(ROWS);
  const heir = row && (document.getElementById(row.id) ?? rows[Math.min(place, rows.length - 1)]);
  (document.getElementById(active.id) ?? heir)?.focus({ preventScroll: true });
}

async function load(url, options = {}, sentForm = null) {
  const turn = ++latest;
  clearTimeout(timer);
  try {
    const response = await fetch(url, { ...options, headers: { Accept: "text/html" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (turn !== latest) return;
    if (response.status === 401) return location.reload();
    alertBox.textContent = response.ok ? "" : (page.getElementById("problem")?.textContent ?? response.statusText);
    if (response.ok) {
      show(page, sentForm);
      history.replaceState(null, "", response.url);
    }
  } catch {
    alertBox.textContent = "The server does not answer.";
  }
  watch();
}

function watch() {
  const pending = main.querySelector("[data-pending]");
  if (!pending && !main.querySelector("[data-live]")) return;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      const busy = document.hidden || sending || !getSelection().isCollapsed || document.activeElement.matches("select");
      if (busy) watch();
      else load(location.href);
    },
    pending ? PENDING_MILLIS : LIVE_MILLIS,
  );
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.matches("[data-plain]")) return;
  event.preventDefault();
  const fields = new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== ""));
  if (form.method === "get") {
    await load(`${form.action}?${fields}`, {}, form);
  } else if (!sending) {
    // A double click must not claim twice.
    sending = true;
    await load(form.action, { method: "POST", body: fields }, form);
    sending = false;
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.method === "get" && target.matches("select, [type=checkbox]")) target.form.requestSubmit();
});

document.addEventListener("click", (event) => {
  if (event.target === alertBox) alertBox.textContent = "";
  if (event.target.matches("a[data-in-place]")) {
    event.preventDefault();
    load(event.target.href);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const row = event.target.closest(ROWS);
  const step = { j: 1, k: -1 }[event.key];
  if (step) {
    const rows = [...main.querySelectorAll(ROWS)].filter((each) => !each.closest("details:not([open])"));
    rows[row ? rows.indexOf(row) + step : 0]?.focus();
  } else if (!event.repeat) {
    const controls = [...(row?.querySelectorAll("[data-key]") ?? []), ...main.querySelectorAll(".toast [data-key]")];
    controls.find((control) => control.dataset.key === event.key)?.click();
  }
});

watch();
