// A learner's records, in the browser's own storage. It may be turned off, or full.
const PREFIX = "gbclass:";

function readRecords() {
  try {
    const records = {};
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) records[key.slice(PREFIX.length)] = JSON.parse(text);
    }
    return records;
  } catch {
    return {};
  }
}

// A record of null removes the name.
function writeRecord(name, record) {
  try {
    if (record === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(record));
  } catch {
    // The answer is still checked.
  }
}

// Give the records to `tell` now, after Back, and whenever another tab changes them.
function watchRecords(tell) {
  tell(readRecords());
  addEventListener("pageshow", (event) => event.persisted && tell(readRecords()));
  addEventListener("storage", () => tell(readRecords()));
}
