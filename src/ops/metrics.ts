import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Meter } from '../support/meter.ts';

export function createMetrics(): { registry: Registry; meter: Meter } {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name: `hangman_${name}_total`, help, labelNames, registers });
  const started = counter('games_started', 'Games started', 'mode');
  const ended = counter('games_ended', 'Games ended', 'ending');
  const guesses = counter('guesses', 'Accepted letters, words and hints', 'kind', 'result');
  const errors = counter('discord_errors', 'Requests that Discord failed, refused or rate-limited', 'cause');
  const answers = new Histogram({
    name: 'hangman_answer_seconds',
    help: 'Time from receiving an interaction to Discord accepting its answer',
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const meter: Meter = {
    gameStarted: (mode) => started.inc({ mode }),
    gameEnded: (ending) => ended.inc({ ending }),
    moved: (kind, isMiss) => guesses.inc({ kind, result: isMiss ? 'miss' : 'hit' }),
    answered: (ms) => answers.observe(ms / 1000),
    discordFailed: (cause) => errors.inc({ cause }),
  };
  return { registry, meter };
}
