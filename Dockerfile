FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/forty-thieves \
 && pip --python /opt/forty-thieves/bin/python install --no-cache-dir \
        --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home thieves \
 && install -d -o thieves -g thieves /data
COPY --from=build /opt/forty-thieves /opt/forty-thieves
ENV PATH=/opt/forty-thieves/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    NUMBA_CACHE_DIR=/home/thieves/solver \
    FORTY_THIEVES_HOST=0.0.0.0 \
    FORTY_THIEVES_DATABASE_URL=sqlite:////data/forty-thieves.sqlite3
USER thieves
WORKDIR /data
# Compiled now, so that hints work at once. On another kind of processor it is compiled again.
RUN python -c "from app.solver import jobs; jobs.warm_up()"
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["forty-thieves", "serve"]
