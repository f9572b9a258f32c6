import * as v from 'valibot';
import { LEVELS } from '../rules/finding';
import { MAX_TEXT_LENGTH, MAX_URL_LENGTH } from '../url/limits';
import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH } from './batch';
import { ChangeSchema } from './settings';

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const url = text(MAX_URL_LENGTH);
const sentence = text(MAX_TEXT_LENGTH);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const link = {
  href: url,
  text: v.optional(sentence),
  role: v.optional(v.picklist(['form', 'password-form', 'page'])),
  cut: v.optional(v.boolean()),
};

/** A verdict, worded for the hover card and the click guard. */
const CardSchema = v.object({
  level: v.picklist(LEVELS),
  headline: sentence,
  detail: sentence,
  /** What to do. For a link that doesn't warn, what was found. */
  advice: sentence,
  /** The site that it imitates, if that may be offered. */
  realSite: sentence,
  /** The host, in ASCII, split in front of its registrable domain. */
  subdomain: sentence,
  site: sentence,
  via: sentence,
});

const TallySchema = v.object({
  type: v.literal('tally'),
  links: count,
  warnings: count,
  dangers: count,
  revision: count,
  state: v.picklist(['done', 'scanning', 'capped', 'halted', 'failed']),
});

const BatchSchema = v.pipe(
  v.array(v.object(link)),
  v.maxLength(MOST_LINKS_IN_BATCH),
  v.check(
    (links) => links.reduce((sum, { href }) => sum + href.length, 0) <= BATCH_CHARACTERS + MAX_URL_LENGTH,
  ),
);

/** The shape and size of everything that the worker accepts. */
const RequestSchema = v.variant('type', [
  v.object({
    type: v.literal('score'),
    page: url,
    base: url,
    links: BatchSchema,
    all: v.optional(v.boolean()),
  }),
  TallySchema,
  v.object({ type: v.literal('recount') }),
  v.object({ type: v.literal('relay-escape') }),
  v.object({ type: v.literal('relay-card'), card: v.nullable(CardSchema) }),
  v.object({ type: v.literal('relay-guard'), card: CardSchema }),
  v.object({
    type: v.literal('relay-answer'),
    frameId: count,
    choice: v.picklist(['back', 'real', 'open', 'inspect']),
  }),
  v.object({ type: v.literal('open'), url, where: v.picklist(['tab', 'background-tab', 'window']) }),
  v.object({
    type: v.literal('inspect'),
    link: v.nullable(v.object({ ...link, page: v.optional(url), base: v.optional(url) })),
  }),
  v.object({ type: v.literal('take-handoff') }),
  v.object({ type: v.literal('change-settings'), change: ChangeSchema }),
]);

export type Card = v.InferOutput<typeof CardSchema>;
export type Tally = v.InferOutput<typeof TallySchema>;
export type Request = v.InferOutput<typeof RequestSchema>;
export type RequestOf<Type> = Extract<Request, { type: Type }>;

export function readRequest(message: unknown): Request | null {
  const result = v.safeParse(RequestSchema, message, { abortEarly: true });
  return result.success ? result.output : null;
}
