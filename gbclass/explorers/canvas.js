// The page's half of the canvas. It holds the frames within reach of the hand, so that a move
// paints without the kernel. A place is one position for each control, counted from 0.

const REACH = 30; // Steps to each side, along the control that moved last.
const NEAR = 5; // Steps along the other controls, which are fetched once the hand rests.
const REST_MS = 100;
const PATIENCE_MS = 2000;
const MOST_FRAMES = 300;

const REMEDY = "choose Run All Cells in the Run menu.";
const STOPPED = `Python no longer runs these sliders. To get them back, ${REMEDY}`;
const WAITING = `Waiting for Python. If it has stopped or restarted, ${REMEDY}`;

function positionOf(control) {
  if (control.has("index")) return control.get("index");
  return Math.round((control.get("value") - control.get("min")) / control.get("step"));
}

// The places that moving one control leads to, nearest first.
function around(here, sizes, reaches) {
  const places = [];
  for (let steps = 1; steps <= REACH; steps++) {
    here.forEach((position, moved) => {
      if (steps > reaches[moved]) return;
      for (const there of [position + steps, position - steps]) {
        if (there < 0 || there >= sizes[moved]) continue;
        places.push(here.map((each, i) => (i === moved ? there : each)));
      }
    });
  }
  return places;
}

// The canvas sends its first frame unasked, and its layout sends the answers: see canvas.py.
function senders(model) {
  return [model, model.get("layout")];
}

function follow(controls, model, frames, el) {
  el.classList.add("gb-canvas");
  el.innerHTML = '<div></div><div class="gb-notice" role="status"></div>';
  const [picture, notice] = el.children;
  let painted, restTimer, answerTimer;
  let inHand = 0;
  let resting = false;
  let asking = false;
  let overdue = false;

  const here = () => controls.map(positionOf);
  const isHeld = (place) => frames.has(String(place));
  const isStale = () => painted !== String(here());
  const isConnected = () => controls.every((control) => control.comm_live);

  function paint(place) {
    if (!isHeld(place) || String(place) === painted) return;
    painted = String(place);
    picture.innerHTML = frames.get(painted);
  }

  function show() {
    paint(here());
    picture.setAttribute("aria-busy", isStale() || !isConnected());
    let words = "";
    if (!isConnected()) words = STOPPED;
    else if (isStale() && overdue) words = WAITING;
    if (notice.textContent !== words) notice.textContent = words;
  }

  // One request at a time, so that a fast drag builds no backlog in the kernel.
  function ask() {
    if (asking || !isConnected()) return;
    const reaches = controls.map((_, i) => (i === inHand ? REACH : resting ? NEAR : 0));
    const now = isHeld(here()) ? null : here();
    const ahead = around(here(), model.get("sizes"), reaches).filter((place) => !isHeld(place));
    if (now === null && ahead.length === 0) return;
    asking = true;
    answerTimer = setTimeout(onSilence, PATIENCE_MS);
    model.send({ now, ahead });
  }

  // The request may have been lost with the connection, so the next move asks again.
  function onSilence() {
    asking = false;
    overdue = true;
    show();
  }

  function onAnswer(answer) {
    overdue = false;
    // A drag that outruns the kernel still shows, faded, the places that it has passed.
    if (!answer.done && isStale()) paint(answer.frames[0].place);
    show();
    if (!answer.done) return;
    clearTimeout(answerTimer);
    asking = false;
    ask();
  }

  function onMove(control) {
    inHand = controls.indexOf(control);
    resting = false;
    show();
    ask();
    awaitRest();
  }

  function awaitRest() {
    clearTimeout(restTimer);
    restTimer = setTimeout(() => {
      resting = true;
      ask();
    }, REST_MS);
  }

  for (const sender of senders(model)) sender.on("msg:custom", onAnswer);
  for (const control of controls) {
    control.on("change:index change:value", onMove);
    control.on("comm_live_update", show);
  }
  show();
  if (!isHeld(here())) ask();
  awaitRest();

  return () => {
    clearTimeout(restTimer);
    clearTimeout(answerTimer);
    for (const sender of senders(model)) sender.off("msg:custom", onAnswer);
    for (const control of controls) {
      control.off(null, onMove);
      control.off(null, show);
    }
  };
}

export default () => {
  const frames = new Map(); // From a place to its HTML, oldest first.

  function keep(answer) {
    for (const { place, html } of answer.frames) frames.set(String(place), html);
    for (const oldest of frames.keys()) {
      if (frames.size <= MOST_FRAMES) break;
      frames.delete(oldest);
    }
  }

  return {
    // The first frame comes before there is anywhere to show it.
    initialize({ model }) {
      for (const sender of senders(model)) sender.on("msg:custom", keep);
      return () => frames.clear();
    },
    async render({ model, el }) {
      const found = model.get("control_ids").map((id) => model.widget_manager.get_model(id));
      return follow(await Promise.all(found), model, frames, el);
    },
  };
};
