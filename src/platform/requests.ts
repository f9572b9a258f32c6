import * as v from 'valibot';
import { LEVELS } from '../rules/finding';
import { MAX_TEXT_LENGTH, MAX_URL_LENGTH, MOST_PAGE_LINKS } from '../url/limits';
import { HANDOVERS, ROLES, SECRETS } from '../url/link';
import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH, MOST_LINKS_REPORTED } from './batch';
import { ChangeSchema } from './settings';

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const url = text(MAX_URL_LENGTH);
const sentence = text(MAX_TEXT_LENGTH);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const facts = v.optional(
  v.object({
    title: sentence,
    heading: sentence,
    logo: sentence,
    copyright: sentence,
    content: v.optional(
      v.object({
        opening: sentence,
        links: v.pipe(v.array(sentence), v.maxLength(MOST_PAGE_LINKS), v.readonly()),
        isUnlisted: v.boolean(),
        secrets: v.pipe(v.array(v.picklist(SECRETS)), v.maxLength(SECRETS.length), v.readonly()),
        showsPassword: v.boolean(),
      }),
    ),
  }),
);

const VisitSchema = v.object({
  facts,
  promise: v.optional(sentence),
  handover: v.optional(v.picklist(HANDOVERS)),
  asks: v.optional(v.picklist(SECRETS)),
});

const link = {
  href: url,
  text: v.optional(sentence),
  role: v.optional(v.picklist(ROLES)),
  cut: v.optional(v.boolean()),
};

const LinkOnPageSchema = v.object({
  ...link,
  page: v.optional(url),
  base: v.optional(url),
  visit: v.optional(VisitSchema),
});
/** The tab that the request is about. The popup must name it, since the popup isn't in a tab itself. */
const tabId = v.optional(count);

/** A verdict, worded for the hover card and the click guard. */
const CardSchema = v.object({
  level: v.picklist(LEVELS),
  headline: sentence,
  detail: sentence,
  /** What to do. For a link that doesn't warn, what was found. */
  advice: sentence,
  /** The real site that this one imitates. Empty if none may be offered. */
  realSite: sentence,
  /** The host, in ASCII, split in front of its registrable domain. */
  subdomain: sentence,
  site: sentence,
  via: sentence,
  /** The destination's path, if the person asked for the card. */
  path: v.optional(sentence),
  /** It is only the one line that says where a wrapped link ends. */
  isLine: v.optional(v.boolean()),
  /** What the policy lets the guard offer. */
  mayOpen: v.boolean(),
  mayReport: v.boolean(),
  mayTrust: v.boolean(),
});

const BoxSchema = v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() });
const ChoiceSchema = v.picklist(['back', 'leave', 'real', 'open', 'inspect', 'report', 'trust']);

/** What the frames of one tab say to each other. It goes through the worker, where no page can read or forge it. */
const RelayedSchema = v.variant('type', [
  v.object({
    type: v.literal('card'),
    source: sentence,
    /** Null when the card is hidden. */
    card: v.nullable(CardSchema),
    /** Set if the frame at this path has no room, and wants its parent to show the card beside this box. */
    from: v.nullable(v.object({ path: v.array(v.number()), box: v.nullable(BoxSchema) })),
  }),
  v.object({ type: v.literal('escape') }),
  /** The top frame's page has changed in a way that bears on the fields of the others. */
  v.object({ type: v.literal('check-again') }),
  v.object({
    type: v.literal('question'),
    id: v.number(),
    about: v.picklist(['link', 'page', 'secret']),
    card: CardSchema,
  }),
  v.object({ type: v.literal('answer'), id: v.number(), choice: ChoiceSchema }),
  v.object({
    type: v.literal('open-for-frame'),
    url: v.nullable(url),
    target: sentence,
    /** The click's modifier keys, which choose between a background tab, a foreground tab and a window. */
    keys: v.nullish(v.object({ ctrlKey: v.boolean(), metaKey: v.boolean(), shiftKey: v.boolean() })),
  }),
]);

const WarningCountSchema = v.object({ warnings: count, dangers: count });

const TallySchema = v.object({
  type: v.literal('tally'),
  links: count,
  ...WarningCountSchema.entries,
  /** Changes whenever the frame's links do. */
  revision: v.number(),
  state: v.picklist(['done', 'scanning', 'capped', 'halted', 'failed', 'loading', 'pdf']),
});

/**
 * A warning that a person has dismissed for a site: the dialog on arrival, the notice, or the question at a secret
 * field.
 */
const WaiverSchema = v.picklist(['stop', 'notice', 'secret']);

/** The scripts that a frame asks for when it needs them. Each has a file of that name in `entrypoints`. */
const ScriptSchema = v.picklist(['link-checks', 'surfaces']);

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
    /** The person is `on` this link, or has `asked` for its card by holding Shift. */
    attention: v.optional(v.picklist(['on', 'asked'])),
  }),
  TallySchema,
  v.object({
    type: v.literal('recount'),
    /** The sender's new count, if nothing else has changed. */
    own: v.optional(WarningCountSchema),
  }),
  v.object({ type: v.literal('inject'), script: ScriptSchema }),
  v.object({
    type: v.literal('relay'),
    to: v.union([v.picklist(['top', 'all']), count]),
    message: RelayedSchema,
  }),
  v.object({ type: v.literal('meet-page'), page: url }),
  v.object({
    type: v.literal('check-page'),
    page: url,
    facts,
    /** The page may still redirect, so a mismatch with the link's text warns only at its fields, not on arrival. */
    mayBeHop: v.optional(v.boolean()),
  }),
  /** The person has pressed something in the page, which may be a link. */
  v.object({
    type: v.literal('input'),
    link: v.optional(v.object({ url, text: sentence, page: url, isAnyway: v.boolean() })),
  }),
  v.object({
    type: v.literal('waive'),
    waivers: v.pipe(v.array(WaiverSchema), v.maxLength(3)),
    site: sentence,
  }),
  v.object({ type: v.literal('open'), url, inNewTab: v.boolean(), tabId }),
  v.object({ type: v.literal('leave'), tabId }),
  v.object({ type: v.literal('inspect'), link: v.nullable(LinkOnPageSchema), tabId }),
  /** Opens the page on which a person confirms that they trust a site. */
  v.object({ type: v.literal('trust'), link: LinkOnPageSchema }),
  v.object({
    type: v.literal('report'),
    links: v.pipe(v.array(LinkOnPageSchema), v.maxLength(MOST_LINKS_REPORTED)),
    /** How many further links warn but were left out of `links`. */
    more: v.optional(count),
    tabId,
  }),
  v.object({ type: v.literal('take-handoff') }),
  v.object({ type: v.literal('read-trail'), tabId: count }),
  v.object({ type: v.literal('change-settings'), change: ChangeSchema }),
]);

export type Card = v.InferOutput<typeof CardSchema>;
export type Box = v.InferOutput<typeof BoxSchema>;
export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Relayed = v.InferOutput<typeof RelayedSchema>;
export type RelayedOf<Type> = Extract<Relayed, { type: Type }>;
export type Question = Omit<RelayedOf<'question'>, 'type' | 'id'>;
export type WarningCount = v.InferOutput<typeof WarningCountSchema>;
export type Waiver = v.InferOutput<typeof WaiverSchema>;
export type Script = v.InferOutput<typeof ScriptSchema>;
export type Tally = v.InferOutput<typeof TallySchema>;
export type Request = v.InferOutput<typeof RequestSchema>;
export type RequestOf<Type> = Extract<Request, { type: Type }>;

export function readRequest(message: unknown): Request | null {
  const result = v.safeParse(RequestSchema, message, { abortEarly: true });
  return result.success ? result.output : null;
}
