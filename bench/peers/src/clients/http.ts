// It uses undici, since with `node:http` the driver's core fills before a fast server's does.
import { Agent } from 'undici';

// An idle connection is dropped before a Node server would drop it, at 5 s.
const agent = new Agent({ keepAliveTimeout: 4000 });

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
  const origin = `http://127.0.0.1:${port}`;
  const reply = await agent.request({
    origin,
    path,
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  const text = await reply.body.text();
  if (reply.statusCode >= 300) throw new Error(`POST ${path} answered ${reply.statusCode} ${text}`);
  return JSON.parse(text);
}
