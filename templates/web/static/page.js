// Sends the page's forms without leaving it, and keeps it up to date. The server writes every page, and knows the rules.
const {fitMap} = await import(`./map.js${new URL(import.meta.url).search}`);

const POLL_MS = 2000, HIDDEN_POLL_MS = 20000, DOUBLE_TAP_MS = 350, PICTURE_PATIENCE_MS = 1000, MOST_PICTURES = 150;
const $ = selector => document.querySelector(selector), all = (selector, root = document) => [...root.querySelectorAll(selector)];
const pause = ms => new Promise(done => setTimeout(done, ms));
const here = location.pathname, pictures = new Map();
let isBusy = false, sent = 0;

// Nothing private may be cached, so pictures are kept here for as long as the page is open.
function picture(address) {
  const kept = pictures.get(address) ?? fetch(address).then(async response => {
    if (!response.ok) throw Error();
    return URL.createObjectURL(await response.blob());
  }).catch(() => (pictures.delete(address), address));
  pictures.delete(address);
  pictures.set(address, kept);
  for (const [old, blob] of [...pictures].slice(0, -MOST_PICTURES)) pictures.delete(old) && blob.then(URL.revokeObjectURL);
  return kept;
}

async function withPictures(page) {
  const images = all("img:not([loading], [src^='data:'])", page).map(image => [image, image.getAttribute("src")]);
  for (const [image] of images) image.removeAttribute("src");
  document.adoptNode(page);
  const loaded = images.map(async ([image, address]) => (image.src = await picture(address), image.decode()));
  await Promise.race([Promise.allSettled(loaded), pause(PICTURE_PATIENCE_MS)]);
}

const nameOf = element => element.id || (element.getAttribute("aria-label") ?? element.querySelector("b")?.textContent ?? element.textContent);
const lines = () => all("#turn p, #news li, #talk li").map(line => line.textContent);

// `form` is the one that was sent, unless the page is only catching up.
function replace(page, form) {
  const old = $("#page"), focused = document.activeElement, told = lines(), top = scrollY;
  const hadTotal = $(".of-total"), news = $("#news"), caret = [focused.selectionStart, focused.selectionEnd];
  const like = (element, among) => all(among, page).find(each => nameOf(each) === nameOf(element));
  for (const summary of all("details[open] > summary")) like(summary, "summary")?.parentElement.setAttribute("open", "");
  for (const field of all("textarea, input").filter(each => each.form !== form && each.value !== each.defaultValue)) {
    const twin = field.id ? page.querySelector(`#${field.id}`) : like(field.parentElement, "label")?.control;
    if (twin) twin.value = field.value;
  }
  old.replaceWith(page);
  scrollTo(0, top);
  settle();
  const again = focused.matches(".blank input") ? like(focused.parentElement, "label")?.control
    : focused !== document.body && like(focused, focused.localName);
  (form && $("#notice") || again || form && $("#controls") || null)?.focus({preventScroll: true});
  if (again && !form && typeof caret[0] === "number") again.setSelectionRange(...caret);
  if (news && news.dataset.since === $("#news")?.dataset.since) {
    const first = all("#news li")[all("li", news).length];
    if (first) $("#news").scrollTop = first.offsetTop - 8;
  }
  const staysPut = !form || hadTotal && $(".of-total") || form.closest("#talk") || again && again.hasAttribute("aria-pressed");
  if (form && $("#notice")) $("#notice").scrollIntoView({block: $("#notice").offsetHeight > innerHeight ? "start" : "nearest"});
  else if (!staysPut && $(".first, #showing").getBoundingClientRect().top < 0) $(".map") && !$("#news") ? $(".map").scrollIntoView() : scrollTo(0, 0);
  $("#announcer").textContent = lines().filter(line => !told.includes(line)).join(" ");
}

async function send(form, tap) {
  const mine = ++sent, body = new URLSearchParams(form ? new FormData(form) : []);
  body.set("tap", tap);
  const response = await fetch((form ?? $("#taps")).action, {method: "POST", body});
  const answer = new DOMParser().parseFromString(await response.text(), "text/html"), page = answer.getElementById("page");
  if (!page && (response.ok || response.status === 404)) return document.body.replaceChildren(...answer.body.children);
  if (!page) throw Error(answer.querySelector("main")?.textContent ?? "", {cause: "refused"});
  await withPictures(page);
  if (mine !== sent) return;
  document.title = answer.title;
  replace(page, form);
}

async function tapped(form, tap) {
  if (isBusy) return;
  // The second half of a double tap must not land on whatever has taken the button's place.
  const guard = JSON.parse(tap).does ? pause(DOUBLE_TAP_MS) : null;
  isBusy = true;
  document.body.ariaBusy = "true";
  try {
    await send(form, tap);
    $("#trouble")?.replaceChildren();
  } catch (error) {
    $("#trouble").textContent = error.cause && error.message || $("#page").dataset.offline;
  }
  await guard;
  isBusy = false;
  document.body.ariaBusy = null;
}

async function catchUp() {
  if (isBusy || !$("#page") || $("#showing")) return;
  const before = sent;
  try {
    const response = await fetch(`${here}/version`), version = await response.text();
    if (response.status === 404) return location.reload();
    if (!response.ok) throw Error();
    if (version !== $("#page").dataset.version && sent === before) await send(null, $("#page").dataset.again);
    if ($("#trouble").textContent === $("#page").dataset.offline) $("#trouble").replaceChildren();
  } catch {
    if ($("#page")) $("#trouble").textContent = $("#page").dataset.offline;
  }
}

function dealOneByOne() {
  const cards = $("#showing ol"), button = $("#showing button");
  if (!cards) return;
  const done = button.textContent, label = () => button.textContent = cards.children.length > 1 ? button.dataset.next : done;
  label();
  button.focus({preventScroll: true});
  button.onclick = event => {
    if (cards.children.length < 2) return;
    event.preventDefault();
    cards.firstElementChild.remove();
    label();
  };
  cards.onclick = () => button.click();
}

function noteVisit() {
  if (!document.hidden && $("#page")) document.cookie = `seen=${$("#page").dataset.step}; path=${here}; max-age=31536000; samesite=lax`;
}

// A draft outlasts a reload, in a browser that allows a page to store anything.
function keptDraft(draft) {
  try {
    return draft ? sessionStorage.setItem(here, JSON.stringify(draft)) : JSON.parse(sessionStorage.getItem(here));
  } catch {}
}

function settle() {
  const {prompt, again} = $("#page").dataset, news = $("#news");
  if (news?.scrollHeight > news?.clientHeight + 8) {
    news.classList.add("cut");
    news.onclick = () => news.classList.replace("cut", "whole");
  }
  fitMap();
  dealOneByOne();
  noteVisit();
  keptDraft({prompt, again});
}

addEventListener("submit", event => {
  event.preventDefault();
  tapped(event.target, (event.submitter ?? event.target.querySelector("button")).value);
});
addEventListener("click", ({target}) => target.dataset.tap && tapped($("#taps"), target.dataset.tap));
addEventListener("keydown", event => {
  if (!event.target.dataset.tap || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  tapped($("#taps"), event.target.dataset.tap);
});
addEventListener("visibilitychange", () => document.hidden || catchUp().then(noteVisit));

document.body.classList.add("with-script");
const left = keptDraft(), now = $("#page").dataset;
settle();
if (left?.prompt === now.prompt && left.again !== now.again) await send(null, left.again).catch(() => {});
(async () => {
  for (let waited = 0; ; waited += POLL_MS) {
    await pause(POLL_MS);
    if (!document.hidden || waited % HIDDEN_POLL_MS === 0) await catchUp();
  }
})();
