"use strict";
const tree = JSON.parse(document.getElementById("tree").textContent);
const NO_BRANCH = -1;
const DAY = 86400;
const SMALLEST_SHOWN = 0.05; // Smaller parts of a divided case count, but are left out of its path.

// Every text goes in as a text node, so nothing from the data can become markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function percent(share) {
  if (share >= 0.9995 && share < 1) return ">99.9%";
  return share > 0 && share < 0.0005 ? "<0.1%" : `${(100 * share).toFixed(1)}%`;
}

// The input for a question, the unit to show, and how to encode what is entered. NaN is unknown.
function control(question, index) {
  if (question.kind === "nominal") {
    const options = question.labels.map((label, code) => new Option(label, code));
    const input = element("select", {}, new Option("(unknown)", ""), ...options);
    return {input, read: () => parseInt(input.value)};
  }
  const input = element("input", {type: "number", step: "any", placeholder: "unknown"});
  const cuts = tree.nodes.flatMap(node => node.test?.question === index ? node.test.points : []);
  if (question.kind === "date") {
    const marks = question.trained ?? cuts.map(cut => 2 * cut); // A cut can lie midway between two days.
    input.type = marks.every(mark => mark % (1000 * DAY) === 0) ? "date" : "datetime-local";
    return {input, read: () => input.valueAsNumber};
  }
  if (question.kind === "time") {
    input.type = "time";
    return {input, read: () => input.valueAsNumber / 1000};
  }
  if (question.kind === "duration") {
    const longest = Math.max(...cuts, ...question.trained ?? []);
    const units = [["days", DAY], ["hours", 3600], ["minutes", 60]];
    const [unit, seconds] = units.find(([, size]) => longest >= 3 * size) ?? ["seconds", 1];
    return {input, unit, read: () => Math.round(input.valueAsNumber * seconds * 1e6) / 1e6};
  }
  const isCode = value => question.missing.some(([low, high]) => low <= value && value <= high);
  const read = () => isCode(input.valueAsNumber) ? NaN : input.valueAsNumber;
  return {input, unit: question.is_percentage && "%", read};
}

function branchOf(test, value) {
  if (Number.isNaN(value)) return test.missing_branch;
  switch (test.kind) {
    case "AT_MOST": return test.points.filter(cut => cut < value).length;
    case "BELOW": return value < test.points[0] ? 0 : 1;
    case "VALUE": return test.points.indexOf(value);
    case "LABEL": return value;
    case "SUBSET": return test.points.includes(value) ? 0 : 1;
  }
}

// The nodes that the case reaches, in reading order. Where a test has no branch, the children share it.
function walk(values) {
  const steps = [];
  const pending = [{node: tree.nodes[0], part: 1, level: 0}];
  while (pending.length) {
    const step = pending.pop();
    const {node: {test}, part, level} = step;
    const branch = test ? branchOf(test, values[test.question]) : NO_BRANCH;
    const children = (test?.children ?? []).map(child => tree.nodes[child]);
    const onward = branch === NO_BRANCH
      ? children.filter(node => node.share > 0).map(node => (
        {node, part: part * node.share, level: level + (node.share < 1), isAssumed: true}))
      : [{node: children[branch], part, level}];
    steps.push({...step, ends: !onward.length});
    for (const next of onward.reverse()) pending.push(next);
  }
  return steps;
}

function probabilitiesOf(steps) {
  const sums = tree.classes.map((_, label) => steps.reduce(
    (sum, step) => sum + (step.ends ? step.part * step.node.probabilities[label] : 0), 0));
  const total = sums.reduce((a, b) => a + b);
  return sums.map(sum => sum / total);
}

function decide(probabilities) {
  const {positive, threshold, class_weights: weights} = tree.decision;
  const scores = probabilities.map((chance, label) => {
    if (label === positive && threshold !== undefined) return chance >= threshold - tree.tie ? 2 : -1;
    return chance * (weights?.[label] ?? 1);
  });
  return scores.findIndex(score => score >= Math.max(...scores) - tree.tie);
}

function resultLines(steps, values, probabilities) {
  const answer = decide(probabilities);
  const shown = tree.decision.positive ?? answer;
  const asked = steps.flatMap(step => step.node.test ? [step.node.test.question] : []);
  const unknown = tree.questions.filter((_, index) => Number.isNaN(values[index]) && asked.includes(index));
  const word = tree.decision.positive === undefined ? "probability" : "risk";
  const lines = [
    element("strong", {}, percent(probabilities[shown])),
    `estimated ${word} of ${tree.target} = ${tree.classes[shown]}`,
    element("p", {}, "The tree answers: ", element("b", {id: "answer"}, tree.classes[answer])),
  ];
  const titles = unknown.map(question => question.title).join(", ");
  return titles ? [...lines, element("p", {className: "alert"}, `Worked out without: ${titles}`)] : lines;
}

function pathItems(steps) {
  const items = [];
  const add = (level, className, ...texts) => items.push(
    element("li", {className, style: `margin-left: ${12 * Math.min(level, 8)}px`}, ...texts));
  if (steps.some(step => step.part < 1)) {
    add(0, "", element("small", {}, "Where a value is unknown, the case is divided as the training rows were. "
      + `The result weighs all its parts; those under ${100 * SMALLEST_SHOWN}% are not listed.`));
  }
  for (const {node, part, level, isAssumed, ends} of steps.filter(step => step.part >= SMALLEST_SHOWN)) {
    const prefix = node.share < 1 ? `${percent(part)} as if ` : "Unknown, so: ";
    if (node.condition) add(level, "", (isAssumed ? prefix : "") + node.condition);
    if (ends) add(level, "end", `Leaf: ${node.answer} `, element("small", {}, `(${node.evidence})`));
  }
  return items;
}

function showHint({input, hint}, question, value) {
  const isOutside = question.trained && (value < question.trained[0] || value > question.trained[1]);
  let text = question.trained ? `${question.trained_text} in training` : "";
  if (isOutside) text = `Outside the range of ${text}`;
  if (input.value && Number.isNaN(value)) text = "This code means unknown";
  if (input.validity.badInput) text = "This cannot be read. Complete it, or clear it if it is unknown.";
  Object.assign(hint, {textContent: text, className: isOutside || input.validity.badInput ? "alert" : ""});
}

const form = document.getElementById("questions");
const controls = tree.questions.map((question, index) => {
  const made = {...control(question, index), hint: element("small", {})};
  const title = question.title + (made.unit ? ` (${made.unit})` : "");
  made.input.id = `question-${index}`;
  form.append(element("label", {htmlFor: made.input.id}, title), made.input, made.hint);
  return made;
});

function update() {
  const fill = (id, children) => document.getElementById(id).replaceChildren(...children);
  const values = controls.map(made => made.read());
  controls.forEach((made, index) => showHint(made, tree.questions[index], values[index]));
  if (controls.some(made => made.input.validity.badInput)) {
    fill("result", ["No result until every entry can be read."]);
    fill("probabilities", []);
    return fill("path", []);
  }
  const steps = walk(values);
  const probabilities = probabilitiesOf(steps);
  fill("result", resultLines(steps, values, probabilities));
  fill("probabilities", probabilities.map((chance, label) => element("tr", {},
    element("th", {scope: "row"}, `${tree.target} = ${tree.classes[label]}`),
    element("td", {}, element("progress", {value: chance})),
    element("td", {}, percent(chance)))));
  fill("path", pathItems(steps));
}

// A half-typed date sends no input event, so keys count too.
for (const event of ["input", "change", "keyup"]) form.addEventListener(event, update);
form.addEventListener("submit", event => event.preventDefault());
update();
