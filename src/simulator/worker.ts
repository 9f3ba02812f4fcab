// What each thread of `simulate` runs. It is an entry point of the build.
export { runTrial as default } from '../bot/trial.ts';
