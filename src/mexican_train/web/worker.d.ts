// What `/sw.js` declares before it loads the files in `static/js/worker`, which share one scope.

declare const worker: ServiceWorkerGlobalScope;

declare const RELEASE: {
  build: string;
  /** Where this build's files are, such as `/static/0123456789`. */
  static: string;
  language: string;
  /** The page that stands in for one that can't be fetched. */
  offline: string;
  /** What that page loads. */
  files: string[];
};
