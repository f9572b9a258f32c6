// Stands in for the extension's API, with empty storage, no permission for history, and a worker that has nothing to hand over.
/* global MESSAGES */
const unheard = { addListener() {}, removeListener() {} };

function storageArea() {
  const items = {};
  return { get: async () => structuredClone(items), set: async (more) => void Object.assign(items, more) };
}

export const browser = {
  i18n: { getMessage: (key) => MESSAGES[key]?.message ?? '' },
  storage: { local: storageArea(), managed: storageArea(), session: storageArea(), onChanged: unheard },
  permissions: { contains: async () => false, onAdded: unheard, onRemoved: unheard },
  runtime: { sendMessage: async () => null },
};

export default browser;
