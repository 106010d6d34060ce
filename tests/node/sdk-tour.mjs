// sdk-tour.mjs 1|2 COMMAND ARGUMENT...
// Uses every feature of server-everything through that major version of the official SDK, and prints what came of
// each, with times and random ids taken out so that two runs can be compared.
const [major, command, ...args] = process.argv.slice(2);
const isOld = major === '1';
const [{ Client }, { StdioClientTransport }, types] = await Promise.all(isOld
  ? [import('@modelcontextprotocol/sdk/client/index.js'), import('@modelcontextprotocol/sdk/client/stdio.js'), import('@modelcontextprotocol/sdk/types.js')]
  : [import('@modelcontextprotocol/client'), import('@modelcontextprotocol/client/stdio')]);

const capabilities = { sampling: {}, elicitation: { form: {}, url: {} }, roots: { listChanged: true } };
const client = new Client({ name: 'tour', version: '1' }, { capabilities, ...(isOld ? {} : { versionNegotiation: { mode: 'auto' } }) });
const onRequest = (schema, method, handler) => client.setRequestHandler(isOld ? types[schema] : method, handler);
const nextNotice = (schema, method, isWanted = () => true) => new Promise((resolve) =>
  client.setNotificationHandler(isOld ? types[schema] : method, ({ params }) => isWanted(params) && resolve(params)));
const call = (name, values = {}, options = {}) =>
  (isOld ? client.callTool({ name, arguments: values }, undefined, options) : client.callTool({ name, arguments: values }, options));

onRequest('CreateMessageRequestSchema', 'sampling/createMessage', ({ params }) =>
  ({ model: 'none', role: 'assistant', content: { type: 'text', text: `Sampled for ${params.messages[0].content.text}` } }));
onRequest('ElicitRequestSchema', 'elicitation/create', ({ params }) =>
  (params.mode === 'url' ? { action: 'decline' } : { action: 'accept', content: { name: 'A name' } }));
onRequest('ListRootsRequestSchema', 'roots/list', () => ({ roots: [{ uri: 'file:///project', name: 'Project' }] }));

const text = 'demo://resource/dynamic/text/1';
const tour = {
  handshake: () => [client.getServerVersion(), client.getServerCapabilities(), client.getInstructions()],
  functions: () => client.listTools(),
  prompts: () => client.listPrompts(),
  resources: () => client.listResources(),
  templates: () => client.listResourceTemplates(),
  ping: () => client.ping(),
  level: () => client.setLoggingLevel('debug'),
  echo: () => call('echo', { message: 'é \u2028 "quoted"' }),
  sum: () => call('get-sum', { a: 2, b: 3.5 }),
  invalid: () => call('get-sum', { a: 'two' }),
  unknown: () => call('no-such-function'),
  image: () => call('get-tiny-image'),
  annotated: () => call('get-annotated-message', { messageType: 'error', includeImage: true }),
  links: () => call('get-resource-links', { count: 2 }),
  reference: () => call('get-resource-reference', { resourceType: 'Text', resourceId: 2 }),
  structured: () => call('get-structured-content', { location: 'Chicago' }),
  gzip: () => call('gzip-file-as-resource', { data: 'data:text/plain,hello', outputType: 'resource' }),
  environment: async () => typeof JSON.parse((await call('get-env')).content[0].text).HOME,
  roots: () => call('get-roots-list'),
  sampling: () => call('trigger-sampling-request', { prompt: 'a poem' }),
  elicitation: () => call('trigger-elicitation-request'),
  urlElicitation: () => call('trigger-url-elicitation', { url: 'https://example.test/', elicitationId: 'one' }),
  async progress() {
    const steps = [];
    const result = await call('trigger-long-running-operation', { duration: 0.9, steps: 3 }, { onprogress: (step) => steps.push(step) });
    // The last notice races with the result, within the SDK.
    return [steps.slice(0, 2), result];
  },
  cancellation() {
    const control = new AbortController();
    return call('trigger-long-running-operation', { duration: 1, steps: 10 }, { signal: control.signal, onprogress: () => control.abort('enough') });
  },
  prompt: () => client.getPrompt({ name: 'args-prompt', arguments: { city: 'Oslo' } }),
  completion: () => client.complete({ ref: { type: 'ref/prompt', name: 'completable-prompt' }, argument: { name: 'department', value: 'E' } }),
  read: () => client.readResource({ uri: 'demo://resource/static/document/architecture.md' }),
  template: () => client.readResource({ uri: text }),
  async subscription() {
    const update = nextNotice('ResourceUpdatedNotificationSchema', 'notifications/resources/updated');
    await client.subscribeResource({ uri: text });
    await call('toggle-subscriber-updates');
    return [await update, await call('toggle-subscriber-updates'), await client.unsubscribeResource({ uri: text })];
  },
  async logging() {
    const message = nextNotice('LoggingMessageNotificationSchema', 'notifications/message', ({ data }) => /level/i.test(data));
    await call('toggle-simulated-logging');
    return [typeof (await message).level, await call('toggle-simulated-logging')];
  },
  async task() {
    const request = { name: 'simulate-research-query', arguments: { topic: 'gloves' } };
    if (!isOld) return call(request.name, request.arguments);
    let last;
    for await (const message of client.experimental.tasks.callToolStream(request, undefined, { task: {} })) last = message;
    return last;
  },
};

await client.connect(new StdioClientTransport({ command, args, stderr: 'ignore' }));
const outcomes = {};
for (const [name, visit] of Object.entries(tour)) {
  try {
    outcomes[name] = await visit();
  } catch (error) {
    outcomes[name] = { failed: error.message };
  }
}
console.log(JSON.stringify(outcomes).replace(/\d+:\d\d:\d\d(\s[AP]M)?/g, 'TIME').replace(/"taskId":"[^"]+"/g, '"taskId":"ID"'));
await client.close();
