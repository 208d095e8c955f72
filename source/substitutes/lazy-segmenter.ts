/**
 * The bundle's `Intl.Segmenter`. Making the first real one is a tenth of the start-up time, and
 * Ink's dependencies do it as they load, though they need it only to cut an over-long line.
 */
class LazySegmenter {
  readonly #settings: ConstructorParameters<typeof Intl.Segmenter>;
  #segmenter: Intl.Segmenter | undefined;

  constructor(...settings: ConstructorParameters<typeof Intl.Segmenter>) {
    this.#settings = settings;
  }

  segment(text: string): Intl.Segments {
    this.#segmenter ??= new globalThis.Intl.Segmenter(...this.#settings);
    return this.#segmenter.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
