"""The yardstick: a bare FastAPI application whose one async route does nothing."""

import socket

import uvicorn
from fastapi import FastAPI, Response

app = FastAPI()


@app.post("/empty")
async def empty() -> Response:
    return Response()


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}")
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, proxy_headers=False, timeout_keep_alive=600
    )
    uvicorn.Server(config).run([listener])
