/** A page's state: plain data, which is replaced and never altered. */

/** What a job that has been overtaken ends with. It is no fault, and is never shown. */
export class Stale extends Error {}

/** @typedef {<T>(answer: T | Promise<T>) => Promise<T>} Fresh Passes an answer on, or throws `Stale`. */

/** @type {(a: unknown, b: unknown) => boolean} Lists are compared item by item. */
const areSame = (a, b) =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((item, index) => Object.is(item, b[index]))
    : Object.is(a, b);

/** @template State */
export class Store {
  #state;
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
  }

  get state() {
    return this.#state;
  }

  /**
   * @template {unknown[]} Details
   * @param {(state: State, ...details: Details) => State} change A pure function.
   * @param {Details} details
   */
  update(change, ...details) {
    const before = this.#state;
    this.#state = change(before, ...details);
    if (this.#state !== before) for (const watcher of [...this.#watchers]) watcher();
  }

  /** @param {Partial<State>} fields Equal values change nothing. */
  set(fields) {
    this.update(withFields, fields);
  }

  /**
   * @param {() => void} watcher It is called at once after each change.
   * @returns {() => void} Stops that.
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /**
   * The way to drop stale answers: what is awaited through the result goes stale as soon as this
   * part of the state changes, even if it changes back. A stale failure is dropped too.
   * @param {(state: State) => unknown} partOf
   * @returns {Fresh}
   */
  since(partOf) {
    const part = partOf(this.#state);
    let isStale = false;
    const stop = this.watch(() => {
      isStale ||= !areSame(part, partOf(this.#state));
      if (isStale) stop();
    });
    return (answer) =>
      Promise.resolve(answer).finally(() => {
        if (isStale) throw new Stale();
      });
  }

  /**
   * Runs a job now, and again whenever a part of the state changes.
   * @template Part
   * @param {(state: State) => Part} partOf
   * @param {(part: Part, fresh: Fresh) => unknown} job
   * @param {(error: unknown) => void} [onFailure] Of a job that awaits something.
   */
  follow(partOf, job, onFailure = rethrow) {
    let part = partOf(this.#state);
    const run = () => {
      const done = job(part, this.since(partOf));
      if (done instanceof Promise)
        done.catch((error) => error instanceof Stale || onFailure(error));
    };
    const stop = this.watch(() => {
      const now = partOf(this.#state);
      if (areSame(part, now)) return;
      part = now;
      run();
    });
    run();
    return stop;
  }
}

/**
 * @template State
 * @param {State} state
 * @param {Partial<State>} fields
 * @returns {State} The very same, if it has those values already.
 */
export function withFields(state, fields) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(fields));
  return keys.every((key) => areSame(state[key], fields[key])) ? state : { ...state, ...fields };
}

/** @returns {<T>(job: () => T | Promise<T>) => Promise<T>} Runs its jobs one after another. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}

/** @param {unknown} error */
function rethrow(error) {
  throw error;
}
