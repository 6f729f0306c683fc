import http from 'node:http';

// An idle connection is dropped before a Node server would drop it, at 5 s.
const agent = new http.Agent({ keepAlive: true, timeout: 4000 });

/** Posts JSON to a port on loopback. Any status but a success is an error. */
export async function post<Reply>(
  port: number,
  path: string,
  body: object,
  token?: string,
): Promise<Reply> {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const reply = await new Promise<string>((resolve, reject) => {
    const request = http.request({ host: '127.0.0.1', port, path, method: 'POST', agent, headers });
    request.on('response', (response) => {
      let text = '';
      response.on('data', (chunk) => (text += chunk));
      response.on('error', reject);
      response.on('end', () => {
        if (response.statusCode && response.statusCode < 300) resolve(text);
        else reject(new Error(`POST ${path} answered ${response.statusCode} ${text}`));
      });
    });
    request.on('error', reject).end(JSON.stringify(body));
  });
  return JSON.parse(reply);
}
