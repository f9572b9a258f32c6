// First, so that the tables are on their way while everything else starts.
import '../src/platform/tables';
import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { onProfileChanged } from '../src/platform/storage';
import { answerRequest } from '../src/worker/answer';
import { recountAtNewAddress } from '../src/worker/badge';
import { openInspector } from '../src/worker/inspector';
import { currentJudges, forgetJudges } from '../src/worker/judges';
import { learn, relearnWhenHistoryIsDeleted } from '../src/worker/learn';
import { onMenuClick } from '../src/worker/menus';
import { onOmniboxEnter, onOmniboxInput, showHint } from '../src/worker/omnibox';
import { joinOpenTabs, rescanOpenTabs } from '../src/worker/open-tabs';
import { startSession, welcome } from '../src/worker/session';
import { forgetSignIns } from '../src/worker/sign-in';

// Not a module: Chrome keeps compiled code only for a classic worker, which makes it wake in half the time.
export default defineBackground({
  // The worker is stopped when idle, and woken only for listeners that are registered at once.
  main() {
    void currentJudges();
    browser.runtime.onMessage.addListener(answerRequest);
    browser.runtime.onInstalled.addListener(welcome);
    // Waking is all that this needs to do.
    browser.runtime.onStartup.addListener(() => undefined);
    browser.tabs.onUpdated.addListener((tabId, { url, status }) => {
      if (url !== undefined || status === 'complete') void recountAtNewAddress(tabId);
    });
    browser.tabs.onRemoved.addListener(forgetSignIns);
    onProfileChanged((settingsChanged) => {
      forgetJudges();
      void rescanOpenTabs();
      if (settingsChanged) learn();
    });
    browser.permissions.onAdded.addListener(() => {
      relearnWhenHistoryIsDeleted();
      learn();
      void Promise.all([joinOpenTabs(), rescanOpenTabs()]);
    });
    browser.permissions.onRemoved.addListener(() => {
      learn();
      void rescanOpenTabs();
    });
    browser.contextMenus.onClicked.addListener((info, tab) => void onMenuClick(info, tab));
    browser.commands.onCommand.addListener((_, tab) => void openInspector(null, tab));
    browser.omnibox.onInputStarted.addListener(showHint);
    browser.omnibox.onInputChanged.addListener((input, show) => void onOmniboxInput(input, show));
    browser.omnibox.onInputEntered.addListener(
      (input, disposition) => void onOmniboxEnter(input, disposition),
    );
    relearnWhenHistoryIsDeleted();
    // A message that woke the worker is answered first.
    setTimeout(() => void startSession(), 50);
  },
});
