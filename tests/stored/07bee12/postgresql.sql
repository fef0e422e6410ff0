-- Dumped from ml-triage 0.1.0 (commit 07bee12), with dbos 3.9.0's tables.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions ( version_id text NOT NULL, version_name text NOT NULL, version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, application_name text );
CREATE TABLE dbos.dbos_migrations ( version bigint NOT NULL );
CREATE TABLE dbos.durable_object_state ( application_name text NOT NULL, object_name text NOT NULL, object_id text NOT NULL, key text NOT NULL, value text NOT NULL, serialization text, updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.event_dispatch_kv ( service_name text NOT NULL, workflow_fn_name text NOT NULL, key text NOT NULL, value text, update_seq numeric(38,0), update_time numeric(38,15) );
CREATE TABLE dbos.external_objects ( object_key text NOT NULL, store_id text NOT NULL, workflow_uuid text NOT NULL, created_at bigint NOT NULL );
CREATE TABLE dbos.notifications ( message_uuid text DEFAULT gen_random_uuid() NOT NULL, destination_uuid text NOT NULL, topic text, message text NOT NULL, created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, serialization text, consumed boolean DEFAULT false NOT NULL, consumed_by_function_id integer );
CREATE TABLE dbos.operation_outputs ( workflow_uuid text NOT NULL, function_id integer NOT NULL, function_name text DEFAULT ''::text NOT NULL, output text, error text, child_workflow_id text, started_at_epoch_ms bigint, completed_at_epoch_ms bigint, serialization text, application_name text, retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.queues ( queue_id text DEFAULT (gen_random_uuid())::text NOT NULL, name text NOT NULL, concurrency integer, worker_concurrency integer, rate_limit_max integer, rate_limit_period_sec double precision, priority_enabled boolean DEFAULT false NOT NULL, partition_queue boolean DEFAULT false NOT NULL, polling_interval_sec double precision DEFAULT 1.0 NOT NULL, created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, application_name text, partition_concurrency integer, partition_worker_concurrency integer, partition_rate_limit_max integer, partition_rate_limit_period_sec double precision );
CREATE TABLE dbos.streams ( workflow_uuid text NOT NULL, key text NOT NULL, value text NOT NULL, "offset" integer NOT NULL, function_id integer DEFAULT 0 NOT NULL, serialization text );
CREATE TABLE dbos.workflow_events ( workflow_uuid text NOT NULL, key text NOT NULL, value text NOT NULL, serialization text );
CREATE TABLE dbos.workflow_events_history ( workflow_uuid text NOT NULL, function_id integer NOT NULL, key text NOT NULL, value text NOT NULL, serialization text );
CREATE TABLE dbos.workflow_input ( workflow_uuid text NOT NULL, inputs text, retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.workflow_output ( workflow_uuid text NOT NULL, output text, error text, retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.workflow_schedules ( schedule_id text NOT NULL, schedule_name text NOT NULL, workflow_name text NOT NULL, workflow_class_name text, schedule text NOT NULL, status text DEFAULT 'ACTIVE'::text NOT NULL, context text NOT NULL, last_fired_at text, automatic_backfill boolean DEFAULT false NOT NULL, cron_timezone text, queue_name text, application_name text, object_name text, object_id text, queue_partition_key text );
CREATE TABLE dbos.workflow_status ( workflow_uuid text NOT NULL, status text, name text, authenticated_user text, assumed_role text, authenticated_roles text, request text, output text, error text, executor_id text, created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL, updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL, application_version text, application_id text, class_name character varying(255) DEFAULT NULL::character varying, config_name character varying(255) DEFAULT NULL::character varying, recovery_attempts bigint DEFAULT 0, queue_name text, workflow_timeout_ms bigint, workflow_deadline_epoch_ms bigint, inputs text, started_at_epoch_ms bigint, deduplication_id text, priority integer DEFAULT 0 NOT NULL, queue_partition_key text, forked_from text, owner_xid text, parent_workflow_id text, serialization text, delay_until_epoch_ms bigint, was_forked_from boolean DEFAULT false NOT NULL, rate_limited boolean DEFAULT false NOT NULL, completed_at bigint, attributes jsonb, schedule_name text, debounce_deadline_epoch_ms bigint, is_debounced boolean DEFAULT false NOT NULL, application_name text, creator_xid text, suspend_key text, archive_pending boolean, result_waiter_ids text[], object_name text, object_id text );
CREATE TABLE public.alembic_version ( version_num character varying(32) NOT NULL );
CREATE TABLE public.credentials ( id integer NOT NULL, app_id text NOT NULL, slug text NOT NULL, html_url text NOT NULL, private_key text NOT NULL, webhook_secret text NOT NULL );
CREATE TABLE public.decisions ( id bigint NOT NULL, repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, decided_at double precision NOT NULL, title text NOT NULL, reason text NOT NULL, outcome text NOT NULL, category text, signature text, labels text NOT NULL, asks text NOT NULL, is_shadow boolean NOT NULL, shadow_comment text );
CREATE SEQUENCE public.decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.decisions_id_seq OWNED BY public.decisions.id;
CREATE TABLE public.editions ( installation bigint NOT NULL, edition text NOT NULL );
CREATE SEQUENCE public.editions_installation_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.editions_installation_seq OWNED BY public.editions.installation;
CREATE TABLE public.failures ( id text NOT NULL, installation bigint NOT NULL, repository bigint, number integer, job json NOT NULL, state text NOT NULL, reason text NOT NULL, failed_at double precision NOT NULL );
CREATE TABLE public.feedback ( repository bigint NOT NULL, number integer NOT NULL, signature text NOT NULL, installation bigint NOT NULL, decided_at double precision NOT NULL, label text, comment bigint, poll_at double precision, thumbs_up integer NOT NULL, thumbs_down integer NOT NULL, is_wrong boolean NOT NULL, is_label_removed boolean NOT NULL );
CREATE TABLE public.histories ( repository bigint NOT NULL, installation bigint NOT NULL, name text NOT NULL, version integer NOT NULL, next_page integer );
CREATE SEQUENCE public.histories_repository_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.histories_repository_seq OWNED BY public.histories.repository;
CREATE TABLE public.issues ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, revision integer NOT NULL, marker text, comment bigint, posting_at double precision, rehearsal text );
CREATE TABLE public.pauses ( installation bigint NOT NULL, ends_at double precision NOT NULL );
CREATE TABLE public.processes ( id text NOT NULL, seen_at double precision NOT NULL );
CREATE TABLE public.repositories ( repository bigint NOT NULL, installation bigint NOT NULL, name text NOT NULL, mode text, problems text NOT NULL );
CREATE SEQUENCE public.repositories_repository_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.repositories_repository_seq OWNED BY public.repositories.repository;
CREATE TABLE public.sightings ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, created_at double precision NOT NULL, key text NOT NULL, version integer NOT NULL );
CREATE TABLE public.unexplained ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, created_at double precision NOT NULL, read_at double precision NOT NULL, title text NOT NULL, key text NOT NULL, error text NOT NULL, frame text NOT NULL, example_title text, example_body text );
CREATE TABLE public.writes ( installation bigint NOT NULL, sent_at double precision NOT NULL );
ALTER TABLE ONLY public.decisions ALTER COLUMN id SET DEFAULT nextval('public.decisions_id_seq'::regclass);
ALTER TABLE ONLY public.editions ALTER COLUMN installation SET DEFAULT nextval('public.editions_installation_seq'::regclass);
ALTER TABLE ONLY public.histories ALTER COLUMN repository SET DEFAULT nextval('public.histories_repository_seq'::regclass);
ALTER TABLE ONLY public.repositories ALTER COLUMN repository SET DEFAULT nextval('public.repositories_repository_seq'::regclass);
INSERT INTO dbos.application_versions VALUES ('b3697f59-f3cc-4292-b09c-4badc8cd17c8', '1', 1798277611318, 1798277611318, 'ml-triage');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('03969a73-303b-4176-ae64-9b7c2b2ed12d', 'jobs', NULL, NULL, NULL, NULL, true, true, 1, 1798277611269, 1798277611263, 'ml-triage', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('1/e60835f9-6c68-425d-9fde-80f84bd61f90/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"e60835f9-6c68-425d-9fde-80f84bd61f90","installation":1,"attempt":0,"task":"welcome","repositories":[[2,"owner/project"]]}]}', 1798277611476);
INSERT INTO dbos.workflow_input VALUES ('1/e60835f9-6c68-425d-9fde-80f84bd61f90/history-1/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"e60835f9-6c68-425d-9fde-80f84bd61f90","installation":1,"attempt":0,"task":"read-history","step":1}]}', 1798277611593);
INSERT INTO dbos.workflow_input VALUES ('1/88af018e-7776-42aa-8a00-7fe5cfc7e7e6/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"88af018e-7776-42aa-8a00-7fe5cfc7e7e6","installation":1,"attempt":0,"task":"welcome","repositories":[[3,"owner/shadowed"]]}]}', 1798277612265);
INSERT INTO dbos.workflow_input VALUES ('1/88af018e-7776-42aa-8a00-7fe5cfc7e7e6/history-1/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"88af018e-7776-42aa-8a00-7fe5cfc7e7e6","installation":1,"attempt":0,"task":"read-history","step":1}]}', 1798277612299);
INSERT INTO dbos.workflow_input VALUES ('1/7f6c6d1f-8bca-4c6a-b93a-8e7ec0706034/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"7f6c6d1f-8bca-4c6a-b93a-8e7ec0706034","installation":1,"attempt":0,"repository":2,"repository_name":"owner/project","number":1,"task":"look","opened":true,"command":null,"received_at":1798277612.3771396}]}', 1798277612380);
INSERT INTO dbos.workflow_input VALUES ('1/8d6897ff-466f-4547-a635-52fa215090d5/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"8d6897ff-466f-4547-a635-52fa215090d5","installation":1,"attempt":0,"repository":2,"repository_name":"owner/project","number":2,"task":"look","opened":true,"command":null,"received_at":1798277612.5755134}]}', 1798277612578);
INSERT INTO dbos.workflow_input VALUES ('1/009ad7f4-6c55-45b5-9170-90632d619406/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"009ad7f4-6c55-45b5-9170-90632d619406","installation":1,"attempt":0,"repository":3,"repository_name":"owner/shadowed","number":1,"task":"look","opened":true,"command":null,"received_at":1798277612.6645484}]}', 1798277612667);
INSERT INTO dbos.workflow_input VALUES ('1/a1a4ccb4-375e-4e81-83f7-ed6cb3a63816/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"a1a4ccb4-375e-4e81-83f7-ed6cb3a63816","installation":1,"attempt":0,"repository":2,"repository_name":"owner/project","number":3,"task":"look","opened":true,"command":null,"received_at":1798277612.7524998}]}', 1798277612755);
INSERT INTO dbos.workflow_input VALUES ('1/419087d4-4fa8-4807-92dd-ca4c0bfb0795/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"419087d4-4fa8-4807-92dd-ca4c0bfb0795","installation":1,"attempt":0,"repository":2,"repository_name":"owner/project","number":4,"task":"look","opened":true,"command":null,"received_at":1798277612.757749}]}', 1798277612762);
INSERT INTO dbos.workflow_output VALUES ('1/e60835f9-6c68-425d-9fde-80f84bd61f90/0', 'null', NULL, 1798277611615);
INSERT INTO dbos.workflow_output VALUES ('1/e60835f9-6c68-425d-9fde-80f84bd61f90/history-1/0', 'null', NULL, 1798277612238);
INSERT INTO dbos.workflow_output VALUES ('1/88af018e-7776-42aa-8a00-7fe5cfc7e7e6/0', 'null', NULL, 1798277612300);
INSERT INTO dbos.workflow_output VALUES ('1/88af018e-7776-42aa-8a00-7fe5cfc7e7e6/history-1/0', 'null', NULL, 1798277612359);
INSERT INTO dbos.workflow_output VALUES ('1/7f6c6d1f-8bca-4c6a-b93a-8e7ec0706034/0', 'null', NULL, 1798277612555);
INSERT INTO dbos.workflow_output VALUES ('1/8d6897ff-466f-4547-a635-52fa215090d5/0', 'null', NULL, 1798277612657);
INSERT INTO dbos.workflow_output VALUES ('1/009ad7f4-6c55-45b5-9170-90632d619406/0', 'null', NULL, 1798277612731);
INSERT INTO dbos.workflow_status VALUES ('1/e60835f9-6c68-425d-9fde-80f84bd61f90/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277611473, 1798277611615, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277611515, NULL, 0, '1/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277611615, 'null', NULL, NULL, false, 'ml-triage', '45fb2725-1adf-44ce-b97e-32e209b85e9f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/e60835f9-6c68-425d-9fde-80f84bd61f90/history-1/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277611592, 1798277612238, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277611644, NULL, 0, '1/background', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277612238, 'null', NULL, NULL, false, 'ml-triage', '04753922-7592-420f-a6b1-0a220ecd3dd8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/88af018e-7776-42aa-8a00-7fe5cfc7e7e6/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277612264, 1798277612300, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277612280, NULL, 0, '1/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277612300, 'null', NULL, NULL, false, 'ml-triage', '29e9caa0-762a-46e8-ad15-f8b1d7eae11f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/88af018e-7776-42aa-8a00-7fe5cfc7e7e6/history-1/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277612298, 1798277612359, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277612313, NULL, 0, '1/background', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277612359, 'null', NULL, NULL, false, 'ml-triage', '82e37783-a9a7-450a-8d11-77887f0242ac', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/7f6c6d1f-8bca-4c6a-b93a-8e7ec0706034/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277612379, 1798277612555, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277612398, NULL, 0, '1/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277612555, 'null', NULL, NULL, false, 'ml-triage', '5ebb4faa-b5c9-469b-8f86-fea634893301', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/8d6897ff-466f-4547-a635-52fa215090d5/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277612578, 1798277612657, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277612592, NULL, 0, '1/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277612657, 'null', NULL, NULL, false, 'ml-triage', '708b22de-154a-4a67-b879-5d035a4a3608', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/009ad7f4-6c55-45b5-9170-90632d619406/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277612666, 1798277612731, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277612681, NULL, 0, '1/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798277612731, 'null', NULL, NULL, false, 'ml-triage', 'a6df1a67-2b34-45c9-90a8-b487dde6ce45', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/419087d4-4fa8-4807-92dd-ca4c0bfb0795/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798277612762, 1798277612762, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '1/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', 'a1080486-958f-4996-b055-2c8f3ca40b86', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1/a1a4ccb4-375e-4e81-83f7-ed6cb3a63816/0', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '34252507352d4436b26a9746b4ea5789', 1798277612754, 1798277612769, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798277612769, NULL, 0, '1/replies', NULL, '25995351-ace5-4820-91ec-c6e1c2d7b0c6', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '0d176ea6-452d-4047-a226-1db115df5a0e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.decisions VALUES (1, 2, 1, 1, 1798277612.5183222, 'It fails', 'matches data/old-format', 'answered', 'data', 'data/old-format', '["area: data", "needs-info"]', '["heron"]', false, NULL);
INSERT INTO public.decisions VALUES (2, 2, 2, 1, 1798277612.6514475, 'It fails', 'no signature matches, and nothing is missing', 'left-alone', NULL, NULL, '[]', '[]', false, NULL);
INSERT INTO public.decisions VALUES (3, 3, 1, 1, 1798277612.7233815, 'It fails', 'matches data/old-format', 'answered', 'data', 'data/old-format', '["data", "needs-info"]', '["heron"]', true, '**Cause: The index is in another release''s format**
The index is in format `1`. Run `heron index` again.
This was fixed in heron 1.6.
**If that doesn''t fix it, please add:**
- your Heron version: `python -m pip show heron`
<sub>Automated reply from ml-triage · `data/old-format` · Wrong? React with 👎.</sub>');
INSERT INTO public.editions VALUES (1, '1f87ca717d0a4457a37449b7c7e2f222');
INSERT INTO public.feedback VALUES (2, 1, 'data/old-format', 1, 1798277612.5230532, 'area: data', 5000000018, 1798277672.5230532, 0, 0, false, false);
INSERT INTO public.feedback VALUES (3, 1, 'data/old-format', 1, 1798277612.7251318, 'data', NULL, NULL, 0, 0, false, false);
INSERT INTO public.histories VALUES (2, 1, 'owner/project', 1, NULL);
INSERT INTO public.histories VALUES (3, 1, 'owner/shadowed', 1, NULL);
INSERT INTO public.issues VALUES (2, 1, 1, 2, '{"v":1,"report":"01b69f9d62507555","signature":"data/old-format","comment":"16005b92daeef74a","parts":{"cause":[0,135]},"requests":{"heron":[179,225]},"category":{"name":"area: data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"}}', 5000000018, 1798277612.500889, NULL);
INSERT INTO public.issues VALUES (2, 2, 1, 1, '{"v":1,"report":"5c6d246922b6ab88","comment":"055539df4a0b804c"}', NULL, NULL, NULL);
INSERT INTO public.issues VALUES (3, 1, 1, 1, NULL, NULL, NULL, '{"v":1,"reason":"matches data/old-format","marker":{"report":"01b69f9d62507555","signature":"data/old-format","comment":"16005b92daeef74a","parts":{"cause":[0,135]},"requests":{"heron":[179,225]},"category":{"name":"data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"}},"comment":"**Cause: The index is in another release''s format**\n\nThe index is in format `1`. Run `heron index` again.\n\nThis was fixed in heron 1.6.\n\n**If that doesn''t fix it, please add:**\n- your Heron version: `python -m pip show heron`\n\n<sub>Automated reply from ml-triage \u00b7 `data/old-format` \u00b7 Wrong? React with \ud83d\udc4e.</sub>"}');
INSERT INTO public.processes VALUES ('34252507352d4436b26a9746b4ea5789', 1798277611.4312434);
INSERT INTO public.repositories VALUES (3, 1, 'owner/shadowed', 'shadow', '[]');
INSERT INTO public.repositories VALUES (2, 1, 'owner/project', 'reply', '[]');
INSERT INTO public.sightings VALUES (2, 2, 1, 1798277612, '5d5eeba46d83b2aa7a43323277b4b162', 1);
INSERT INTO public.unexplained VALUES (2, 2, 1, 1798277612, 1798277612.6362805, 'It fails', 'd6b5bfecf94bddd2', 'ModuleNotFoundError: No module named ''heron_kernels''', '', '', 'ModuleNotFoundError: No module named ''heron_kernels''');
INSERT INTO public.writes VALUES (1, 1798277612.5093849);
INSERT INTO public.writes VALUES (1, 1798277612.5327473);
INSERT INTO public.writes VALUES (1, 1798277612.537256);
INSERT INTO public.writes VALUES (1, 1798277612.544938);
SELECT pg_catalog.setval('public.decisions_id_seq', 3, true);
SELECT pg_catalog.setval('public.editions_installation_seq', 1, false);
SELECT pg_catalog.setval('public.histories_repository_seq', 1, false);
SELECT pg_catalog.setval('public.repositories_repository_seq', 1, false);
ALTER TABLE ONLY dbos.application_versions ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.credentials ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.decisions ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.editions ADD CONSTRAINT editions_pkey PRIMARY KEY (installation);
ALTER TABLE ONLY public.failures ADD CONSTRAINT failures_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feedback ADD CONSTRAINT feedback_pkey PRIMARY KEY (repository, number, signature);
ALTER TABLE ONLY public.histories ADD CONSTRAINT histories_pkey PRIMARY KEY (repository);
ALTER TABLE ONLY public.issues ADD CONSTRAINT issues_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.processes ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.repositories ADD CONSTRAINT repositories_pkey PRIMARY KEY (repository);
ALTER TABLE ONLY public.sightings ADD CONSTRAINT sightings_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.unexplained ADD CONSTRAINT unexplained_pkey PRIMARY KEY (repository, number);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX ix_decisions_installation ON public.decisions USING btree (installation);
CREATE INDEX ix_decisions_issue ON public.decisions USING btree (repository, number, decided_at, outcome);
CREATE INDEX ix_decisions_repository_id ON public.decisions USING btree (repository, id);
CREATE INDEX ix_failures_installation ON public.failures USING btree (installation);
CREATE INDEX ix_feedback_installation ON public.feedback USING btree (installation);
CREATE INDEX ix_feedback_poll_at ON public.feedback USING btree (poll_at);
CREATE INDEX ix_feedback_repository_signature ON public.feedback USING btree (repository, signature, number);
CREATE INDEX ix_histories_installation ON public.histories USING btree (installation);
CREATE INDEX ix_issues_installation ON public.issues USING btree (installation);
CREATE INDEX ix_repositories_installation ON public.repositories USING btree (installation);
CREATE INDEX ix_sightings_installation ON public.sightings USING btree (installation);
CREATE INDEX ix_sightings_repository_key ON public.sightings USING btree (repository, key);
CREATE INDEX ix_unexplained_installation ON public.unexplained USING btree (installation);
CREATE INDEX ix_unexplained_repository_key ON public.unexplained USING btree (repository, key, number);
CREATE INDEX ix_writes_installation_sent_at ON public.writes USING btree (installation, sent_at);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
