/**
 * The bundle's `Intl.Segmenter`. Making the first real one is slow, and Ink's dependencies do it as
 * they load, though most games never need it.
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
