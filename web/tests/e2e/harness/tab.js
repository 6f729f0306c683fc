/**
 * A tab that is driven over the bare DevTools protocol. Playwright keeps its own pages visible, and
 * Chromium will not freeze a visible page.
 */
export async function bareTab(browser, url) {
  const root = await browser.newBrowserCDPSession();
  const context = await root.send('Target.createBrowserContext', { disposeOnDetach: true });
  const { targetId } = await root.send('Target.createTarget', { url, ...context });
  const { sessionId } = await root.send('Target.attachToTarget', { targetId, flatten: false });

  const waiting = [];
  root.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result, error } = JSON.parse(message);
    if (error) waiting[id]?.reject(new Error(error.message));
    else waiting[id]?.resolve(result);
  });

  const send = (method, params) =>
    new Promise((resolve, reject) => {
      const id = waiting.push({ resolve, reject }) - 1;
      const message = JSON.stringify({ id, method, params });
      root.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });

  async function evaluate(script) {
    const expression = `(${script})()`;
    return (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  }

  return { send, evaluate, close: () => root.detach() };
}
