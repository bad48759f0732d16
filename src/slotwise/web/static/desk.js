// Conveniences only: every page works without this script.

const POLL_MILLISECONDS = 2000;
const source = document.getElementById("source")?.href;
const reply = document.getElementById("reply");

// Live updates. The children of each [data-live] element follow the server's page, matched by id.

function showLocalTimes(root) {
  const style = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  for (const time of root.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], style);
  }
}

function follow(region, fresh) {
  const wanted = [...fresh.children];
  for (const child of [...region.children]) {
    if (!wanted.some((each) => each.isEqualNode(child))) child.remove();
  }
  wanted.forEach((child, place) => {
    const present = region.children[place] ?? null;
    if (!child.isEqualNode(present)) region.insertBefore(child, present);
  });
}

async function update() {
  const response = await fetch(source, { signal: AbortSignal.timeout(15000) });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  showLocalTimes(page);
  const focused = document.activeElement;
  for (const region of document.querySelectorAll("[data-live]")) follow(region, page.getElementById(region.id));
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.title = page.title;
}

async function keepUpdating() {
  const worked = await update().then(() => true, () => false);
  document.getElementById("offline").hidden = worked;
  setTimeout(keepUpdating, POLL_MILLISECONDS);
}

// Drafts. What is typed outlives a reload, or the sending of the page's other form, in this tab.

function keepDraft(field) {
  const key = `${source} ${field.id}`;
  const save = () => sessionStorage.setItem(key, field.value);
  field.value = sessionStorage.getItem(key) ?? field.value;
  field.addEventListener("input", save);
  field.form.addEventListener("submit", () => {
    // With the desk out of reach the form may never arrive, so the draft stays.
    if (document.getElementById("offline").hidden) sessionStorage.removeItem(key);
  });
}

// The reply box.

function helpWithReply() {
  const useOpeningLine = document.getElementById("use-opening-line");
  useOpeningLine.hidden = document.getElementById("shortcut").hidden = false;
  useOpeningLine.addEventListener("click", () => {
    reply.value = `${document.getElementById("opening-line").textContent} ${reply.value}`;
    reply.dispatchEvent(new Event("input"));
    reply.focus();
  });
  reply.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) reply.form.requestSubmit();
  });
  document.getElementById("hand-back").addEventListener("click", (event) => {
    if (reply.value.trim() && !confirm("Your reply has not been sent. Hand back without it?")) event.preventDefault();
  });
}

showLocalTimes(document);
document.querySelectorAll("[data-draft]").forEach(keepDraft);
if (document.getElementById("hand-back")) helpWithReply();
if (source) setTimeout(keepUpdating, POLL_MILLISECONDS);
