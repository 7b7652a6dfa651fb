/** A game's options as a form has them. The fields decide which named set of rules is chosen. */

/** @import { RuleChoices } from "../types.js" */

/** @typedef {[value: string, label: string]} Choice */
/** @typedef {Pick<RuleChoices, "values" | "own">} Options `own` has what the player's files gave. */

/** @type {(choices: RuleChoices) => Options} */
export const optionsOf = ({ values, own }) => ({ values, own });

/** @type {(options: Options, name: string, value: string) => Options} */
export const withValue = (options, name, value) => ({
  ...options,
  values: { ...options.values, [name]: value },
});

/** @type {(options: Options, name: string, choice: Choice) => Options} */
export function withFile(options, name, choice) {
  const others = (options.own[name] ?? []).filter(([value]) => value !== choice[0]);
  const own = { ...options.own, [name]: [...others, choice] };
  return withValue({ ...options, own }, name, choice[0]);
}

/** @type {(options: Options, values: Options["values"]) => Options} One's own board goes with any. */
export function withSet(options, values) {
  const isOwn = (/** @type {[string, string]} */ [name, value]) =>
    options.own[name]?.some(([own]) => own === value);
  const kept = Object.fromEntries(Object.entries(options.values).filter(isOwn));
  return { ...options, values: { ...values, ...kept } };
}

/** @type {(choices: RuleChoices, options: Options) => string | undefined} Its name. */
export function setOf({ sets, fields }, options) {
  const fits = (/** @type {RuleChoices["sets"][0]} */ set) => {
    const { values } = withSet(options, set.values);
    return fields.every(({ name }) => values[name] === options.values[name]);
  };
  return sets.find(fits)?.name;
}

/** @type {(choices: RuleChoices, options: Options) => boolean} Whether each number will do. */
export const areValid = ({ fields }, { values }) =>
  fields.every(({ name, limits }) => {
    const number = Number(values[name] || Number.NaN);
    return !limits || (Number.isInteger(number) && limits[0] <= number && number <= limits[1]);
  });

/** @type {(choices: RuleChoices, options: Options) => string} The game's text. */
export function gameOf({ name, fields }, { values }) {
  const given = fields.filter((field) => values[field.name]);
  return `${name}(${given.map((field) => `${field.name}=${values[field.name]}`).join(",")})`;
}
