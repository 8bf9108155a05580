"""The hall's peer: a bare asyncio server that checks nothing and stores nothing."""

import asyncio
import json

from websockets.asyncio.server import broadcast, serve

students = set()


async def converse(socket):
    async for text in socket:
        message = json.loads(text)
        match message["type"]:
            case "hello":
                if message["token"] != "host":
                    students.add(socket)
                await socket.send('{"type": "state"}')
            case "submit":
                answer = {"type": "stored", "request_id": message["request_id"]}
                await socket.send(json.dumps(answer))
            case _:
                broadcast(students, text)


async def main():
    async with serve(converse, "127.0.0.1", 0, compression=None, backlog=2048) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
