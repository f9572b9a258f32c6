import { MousePointer2, Pin, Puzzle, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { Masthead } from '../controls/masthead';
import { Sentence } from '../controls/sentence';

/** The `.example` domain is reserved, so this address belongs to nobody. */
const EXAMPLE = 'https://paypal.com.account-check.example/signin';

const stay = (event: Event): void => event.preventDefault();

export function Welcome(): JSX.Element {
  const example = (
    <a id="example" href={EXAMPLE} onClick={stay} onAuxClick={stay}>
      paypal.com
    </a>
  );
  return (
    <>
      <Masthead title={t('welcome.tagline')} />
      <main class="tool welcome">
        <section class="result" aria-labelledby="try">
          <h2 id="try">
            <MousePointer2 size={18} aria-hidden /> {t('welcome.try')}
          </h2>
          <p>{t('welcome.try-about')}</p>
          <p class="sample">
            <Sentence id="welcome.sample" values={{ link: example }} />
          </p>
          <p class="muted">{t('welcome.quiet')}</p>
        </section>
        <section class="result" aria-labelledby="pin">
          <h2 id="pin">
            <Pin size={18} aria-hidden /> {t('welcome.pin')}
          </h2>
          <p>{t(import.meta.env.FIREFOX ? 'welcome.pin-firefox' : 'welcome.pin-chrome')}</p>
          <div class="pinning" aria-hidden>
            <Puzzle size={20} />
            <span class="menu-item">
              <img src="/icons/48.png" alt="" width={20} height={20} /> {t('name')} <Pin size={16} />
            </span>
          </div>
          <p class="muted">{t('welcome.button')}</p>
        </section>
        <section class="result" aria-labelledby="privacy">
          <h2 id="privacy">
            <ShieldCheck size={18} aria-hidden /> {t('welcome.privacy')}
          </h2>
          <p>{t('welcome.privacy-about')}</p>
          <p class="actions">
            <a href="/options.html">{t('welcome.protect')}</a>
            <a href="/inspector.html">{t('welcome.inspect')}</a>
          </p>
        </section>
      </main>
    </>
  );
}
