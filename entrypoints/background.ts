// Imported first, so that the tables start loading while the other modules initialise.
import '../src/platform/tables';
import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { EVERYTHING_AFFECTED } from '../src/platform/affected';
import { onProfileChanged } from '../src/platform/storage';
import { answerRequest } from '../src/worker/answer';
import { relearnWhenHistoryIsDeleted } from '../src/worker/learn';
import { onMenuClick } from '../src/worker/menus';
import { ALL_BUT_BLANK_PAGES } from '../src/worker/navigation';
import { onOmniboxEnter, showHint, suggestWhileTyping } from '../src/worker/omnibox';
import { followPauses, joinOpenTabs, updateOpenTabs } from '../src/worker/open-tabs';
import { startSession } from '../src/worker/session';
import { createWorkerState } from '../src/worker/state';
import { welcome } from '../src/worker/welcome';

// Not a module: Chrome keeps compiled code only for a classic worker, which makes it wake in half the time.
export default defineBackground({
  // The worker is stopped when idle, and is woken only for listeners that were registered synchronously at start-up.
  main() {
    const state = createWorkerState();
    const { profile, badge, inspector, learn, trails } = state;
    browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) =>
      answerRequest(state, message, sender),
    );
    browser.runtime.onInstalled.addListener((details) => void welcome(details, profile));
    // This listener only has to wake the worker, which then starts the session below.
    browser.runtime.onStartup.addListener(() => undefined);
    browser.tabs.onUpdated.addListener((tabId, { url, status }) => {
      if (url !== undefined) void followPauses(state, tabId, url);
      if (url !== undefined || status === 'complete') void badge.refresh(tabId);
    });
    browser.tabs.onRemoved.addListener(state.waivers.forget);
    browser.tabs.onRemoved.addListener(trails.forget);
    browser.webNavigation.onCreatedNavigationTarget.addListener(trails.onOpened);
    browser.webNavigation.onBeforeNavigate.addListener(trails.onAsked, ALL_BUT_BLANK_PAGES);
    browser.webNavigation.onCommitted.addListener(trails.onCommitted, ALL_BUT_BLANK_PAGES);
    trails.watchRedirects();
    onProfileChanged((affected) => {
      state.reloadProfile();
      void updateOpenTabs(state, affected);
      if (affected.learning) learn();
    });
    browser.permissions.onAdded.addListener(({ origins, permissions }) => {
      trails.watchRedirects();
      if (permissions?.includes('history')) {
        relearnWhenHistoryIsDeleted(learn);
        learn();
      }
      if (origins?.length)
        void Promise.all([joinOpenTabs(state), updateOpenTabs(state, EVERYTHING_AFFECTED)]);
    });
    browser.permissions.onRemoved.addListener(({ origins, permissions }) => {
      if (permissions?.includes('history')) learn();
      if (origins?.length) void updateOpenTabs(state, EVERYTHING_AFFECTED);
    });
    browser.contextMenus.onClicked.addListener((info, tab) => void onMenuClick(inspector, info, tab));
    browser.commands.onCommand.addListener((_, tab) => void inspector.open(null, tab));
    browser.omnibox.onInputStarted.addListener(showHint);
    browser.omnibox.onInputChanged.addListener(suggestWhileTyping(profile));
    browser.omnibox.onInputEntered.addListener(
      (input, disposition) => void onOmniboxEnter(state, input, disposition),
    );
    relearnWhenHistoryIsDeleted(learn);
    // Wait a moment, so that the message that woke the worker is answered first.
    setTimeout(() => void startSession(state), 50);
  },
});
