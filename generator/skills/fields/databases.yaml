field: Databases and data engineering
origin: model-written
skills:
- name: Databases
  description: Organized stores of data and the systems that manage them.
  aliases: [database systems, database management systems, DBMS, database management, database concepts, database technologies, data base, database development, database applications, data storage and retrieval]
  roles: [database administrator, database developer, database engineer, DBA]
  broader: [Computer science]
- name: Relational databases
  description: Databases that hold data in related tables.
  aliases: [RDBMS, relational model, relational data model, relational database management systems, SQL databases, relational database systems]
  broader: [Databases]
- name: Relational algebra
  description: The formal operations behind queries on tables.
  broader: [Relational databases]
  requires: [Set theory, Relational databases]
- name: SQL
  description: The standard language for querying relational databases.
  kind: tool
  aliases: [structured query language, SQL queries, database queries, querying databases, SQL programming, data manipulation language]
  in_context: [query languages]
  roles: [sql developer, data analyst, database developer]
  broader: [Relational databases]
- name: Advanced SQL
  description: Combining and summarizing tables with complex queries.
  aliases: [complex SQL, complex queries]
  broader: [SQL]
  requires: [SQL]
- name: Subqueries
  description: Nesting one query within another.
  aliases: [common table expressions, nested queries]
  in_context: [CTEs]
  broader: [Advanced SQL]
  requires: [SQL joins]
- name: Window functions
  description: Computing over related rows without collapsing them.
  in_context: [Window functions]
  broader: [Advanced SQL]
  requires: [SQL aggregation]
- name: SQL joins
  description: Combining rows from several tables.
  aliases: [inner joins, outer joins, joining tables, table joins]
  broader: [SQL]
  requires: [SQL]
- name: SQL aggregation
  description: Summarizing groups of rows in a query.
  aliases: [aggregate functions, aggregate queries]
  broader: [SQL]
  requires: [SQL]
- name: Data definition language
  description: The SQL statements that create and alter tables.
  in_context: [DDL]
  broader: [SQL]
  requires: [Relational databases]
- name: Stored procedures
  description: Programs that run inside a database.
  aliases: [database programming]
  broader: [Relational databases]
  requires: [SQL]
- name: PL/SQL
  description: Oracle's procedural extension to SQL.
  kind: tool
  aliases: [PLSQL]
  broader: [Stored procedures]
  requires: [SQL]
- name: Transact-SQL
  description: Microsoft's procedural extension to SQL.
  kind: tool
  aliases: [T-SQL, TSQL]
  broader: [Stored procedures]
  requires: [SQL]
- name: Database design
  description: Planning the tables and relationships of a database.
  aliases: [schema design, database schemas, relational database design, database architecture, relational design, designing databases]
  roles: [database architect, data architect]
  broader: [Databases]
  requires: [Relational databases]
- name: Data modeling
  description: Describing an organization's data and its relationships.
  aliases: [data modelling, logical data models, data modeler, relational modeling]
  in_context: [data models]
  except: [panel data models]
  roles: [data modeler, data architect, analytics engineer]
  broader: [Database design]
  requires: [Databases]
- name: Entity-relationship modeling
  description: Diagramming entities and the links between them.
  aliases: [entity-relationship, ER diagrams, ER model, ERD, entity relationship diagrams, E-R model]
  broader: [Data modeling]
- name: Database normalization
  description: Structuring tables to remove redundancy.
  aliases: [third normal form, BCNF, normalization theory]
  in_context: [normalization, normal forms]
  broader: [Database design]
  requires: [Functional dependencies]
- name: Integrity constraints
  description: Rules that keep stored data valid.
  aliases: [referential integrity, primary keys, foreign keys]
  broader: [Database design]
  requires: [Relational databases]
- name: Functional dependencies
  description: Rules about which columns determine others.
  aliases: [multivalued dependencies, candidate keys]
  broader: [Database design]
  requires: [Relational databases]
- name: Database indexing
  description: Building structures that speed up lookups.
  aliases: [database indexes, indexing strategies]
  in_context: [indexing]
  broader: [Databases]
  requires: [SQL]
- name: Query processing
  description: How a database executes a query.
  aliases: [query execution, query evaluation, query engines]
  broader: [Databases]
  requires: [Relational algebra, Data structures]
- name: Join algorithms
  description: How a database matches rows from two tables.
  aliases: [hash joins, sort-merge join, nested loop joins]
  broader: [Query processing]
  requires: [Relational algebra, Hash tables]
- name: Query optimization
  description: Choosing the fastest way to run a query.
  aliases: [query tuning, SQL tuning, query performance, execution plans, database tuning, database performance, SQL optimization, database optimization]
  broader: [Databases]
  requires: [SQL, Database indexing]
- name: Database transactions
  description: Grouping changes so they succeed or fail together.
  aliases: [transaction management, ACID transactions, ACID properties, OLTP]
  in_context: [transaction processing]
  broader: [Databases]
  requires: [SQL]
- name: Concurrency control
  description: Keeping simultaneous transactions from interfering.
  aliases: [serializability, two-phase locking, isolation levels, MVCC]
  broader: [Database transactions]
  requires: [Database transactions]
- name: Database recovery
  description: Restoring a consistent database after a failure.
  aliases: [crash recovery, write-ahead logging, database backup, logging and recovery]
  broader: [Database transactions]
  requires: [Database transactions]
- name: Database internals
  description: How database engines store and retrieve records.
  aliases: [storage engines, buffer management, file organization, database implementation]
  broader: [Databases]
  requires: [Relational databases, Data structures]
- name: Columnar storage
  description: Storing tables by column for fast analysis.
  aliases: [column stores, columnar databases, column-oriented databases, Vertica]
  broader: [Database internals]
  requires: [Relational databases]
- name: Log-structured storage
  description: Storing data as merged, append-only files.
  aliases: [LSM trees, log-structured merge trees]
  broader: [Database internals]
  requires: [B-trees]
- name: Database administration
  description: Installing, securing and maintaining database servers.
  aliases: [administering databases]
  in_context: [database maintenance]
  roles: [database administrator, DBA]
  broader: [Databases]
  requires: [SQL]
- name: Database security
  description: Protecting stored data from misuse.
  broader: [Database administration]
  requires: [SQL]
- name: Database replication
  description: Keeping live copies of a database.
  aliases: [read replicas, GoldenGate, Data Guard, log shipping]
  broader: [Database administration]
  requires: [Database transactions]
- name: Schema migration
  description: Changing a database's structure in versioned steps.
  aliases: [Liquibase, schema evolution]
  in_context: [Flyway]
  broader: [Database administration]
  requires: [SQL, Version control]
- name: Distributed databases
  description: Databases spread across many machines.
  aliases: [parallel databases]
  broader: [Databases]
  requires: [Database transactions, Computer networking]
- name: Distributed transactions
  description: Committing one change across several systems.
  aliases: [two-phase commit, atomic commit, saga pattern]
  broader: [Distributed databases]
  requires: [Database transactions, Distributed systems]
- name: Database sharding
  description: Splitting a database's rows across servers.
  aliases: [sharding, data partitioning, table partitioning, Vitess]
  broader: [Distributed databases]
  requires: [Relational databases]
- name: Distributed SQL databases
  description: Relational databases that scale across regions.
  aliases: [NewSQL, CockroachDB, TiDB, Cloud Spanner, YugabyteDB]
  in_context: [Spanner]
  broader: [Distributed databases]
  requires: [SQL, Distributed systems]
- name: Object-relational mapping
  description: Linking program objects to database tables.
  aliases: [ORM]
  in_context: [Prisma]
  broader: [Databases]
  requires: [SQL, Object-oriented programming]
- name: Hibernate
  description: An object-relational mapper for Java.
  kind: tool
  aliases: [JPA, Spring Data]
  in_context: [Hibernate]
  broader: [Object-relational mapping]
  requires: [Java, SQL]
- name: Entity Framework
  description: An object-relational mapper for .NET.
  kind: tool
  aliases: [EF Core]
  broader: [Object-relational mapping]
  requires: [C#, SQL]
- name: SQLAlchemy
  description: A database toolkit and mapper for Python.
  kind: tool
  broader: [Object-relational mapping]
  requires: [Python, SQL]
- name: Database connectivity
  description: Reaching a database from application code.
  aliases: [JDBC, ODBC, ADO.NET, embedded SQL]
  broader: [Databases]
  requires: [SQL, Programming]
- name: PostgreSQL
  description: An open-source relational database.
  kind: tool
  aliases: [Postgres]
  broader: [Relational databases]
  requires: [SQL]
- name: Supabase
  description: A hosted PostgreSQL back end for applications.
  kind: tool
  broader: [PostgreSQL]
  requires: [SQL]
- name: MySQL
  description: An open-source relational database common on the web.
  kind: tool
  aliases: [MariaDB]
  broader: [Relational databases]
  requires: [SQL]
- name: Microsoft SQL Server
  description: Microsoft's relational database server.
  kind: tool
  aliases: [SQL Server, MS SQL, MSSQL, Azure SQL, MS SQL Server, Microsoft SQL]
  in_context: [ssms]
  broader: [Relational databases]
  requires: [SQL]
- name: SQL Server Reporting Services
  description: Microsoft's server for building database reports.
  kind: tool
  aliases: [SSRS]
  broader: [Microsoft SQL Server]
  requires: [SQL]
- name: Oracle Database
  description: Oracle's relational database for enterprises.
  kind: tool
  aliases: [Oracle DB, Oracle SQL, Oracle RAC]
  in_context: [Oracle]
  except: [Oracle-based]
  broader: [Relational databases]
  requires: [SQL]
- name: SQLite
  description: A small database embedded in applications.
  kind: tool
  broader: [Relational databases]
  requires: [SQL]
- name: IBM Db2
  description: IBM's relational database for enterprises.
  kind: tool
  aliases: [DB2]
  broader: [Relational databases]
  requires: [SQL]
- name: Database views
  description: Saved queries that behave like tables.
  aliases: [materialized views, SQL views]
  broader: [Relational databases]
  requires: [SQL]
- name: Database triggers
  description: Code that runs when stored data changes.
  aliases: [SQL triggers]
  broader: [Relational databases]
  requires: [Stored procedures]
- name: SAP HANA
  description: SAP's in-memory relational database.
  kind: tool
  broader: [Relational databases]
  requires: [SQL]
- name: Relational calculus
  description: Describing queries in logic rather than steps.
  broader: [Relational databases]
  requires: [Relational algebra, Mathematical logic]
- name: NoSQL databases
  description: Databases that store data in non-tabular forms.
  aliases: [NoSQL, non-relational databases, no-SQL]
  broader: [Databases]
  requires: [Databases]
- name: In-memory databases
  description: Databases that keep their data in main memory.
  aliases: [main-memory databases]
  broader: [Databases]
  requires: [Relational databases]
- name: Object-oriented databases
  description: Databases that store program objects directly.
  aliases: [object databases, object-relational databases]
  broader: [Databases]
  requires: [Databases, Object-oriented programming]
- name: MongoDB
  description: A database that stores JSON-like documents.
  kind: tool
  aliases: [Mongo, Mongo DB]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Redis
  description: An in-memory store for caching and messaging.
  kind: tool
  aliases: [ElastiCache]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Apache Cassandra
  description: A distributed wide-column database.
  kind: tool
  in_context: [Cassandra]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Amazon DynamoDB
  description: Amazon's managed key-value database.
  kind: tool
  aliases: [DynamoDB, Dynamo DB]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Apache HBase
  description: A wide-column database built on Hadoop.
  kind: tool
  aliases: [HBase]
  broader: [NoSQL databases]
  requires: [Apache Hadoop]
- name: Azure Cosmos DB
  description: Microsoft's managed distributed database.
  kind: tool
  aliases: [Cosmos DB, CosmosDB]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Graph databases
  description: Databases that store nodes and their relationships.
  broader: [NoSQL databases]
  requires: [Databases]
- name: Neo4j
  description: A database for connected data.
  kind: tool
  aliases: [Cypher query language]
  broader: [Graph databases]
  requires: [Databases]
- name: Time series databases
  description: Databases tuned for timestamped measurements.
  aliases: [InfluxDB, TimescaleDB, kdb]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Vector databases
  description: Databases that find items by embedding similarity.
  aliases: [vector stores, vector search, FAISS, Weaviate, Milvus, pgvector, vector DBs]
  broader: [NoSQL databases]
  requires: [Embeddings]
- name: Pinecone
  description: A hosted database for vector search.
  kind: tool
  in_context: [Pinecone]
  broader: [Vector databases]
  requires: [Embeddings]
- name: Elasticsearch
  description: A distributed engine for search and log analysis.
  kind: tool
  aliases: [Elastic Search, OpenSearch]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Document databases
  description: Databases that store nested, flexible records.
  aliases: [document stores, Couchbase, CouchDB, DocumentDB]
  broader: [NoSQL databases]
  requires: [Databases, JSON]
- name: Key-value stores
  description: Databases that look up values by key.
  aliases: [key-value databases, RocksDB, LevelDB]
  broader: [NoSQL databases]
  requires: [Databases, Hash tables]
- name: Google Bigtable
  description: Google's managed wide-column database.
  kind: tool
  aliases: [Bigtable]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Apache Solr
  description: A search server built on Lucene.
  kind: tool
  aliases: [Solr, Lucene]
  broader: [NoSQL databases]
  requires: [Databases]
- name: Memcached
  description: A simple distributed cache in memory.
  kind: tool
  broader: [Key-value stores]
  requires: [Caching]
- name: Data engineering
  description: Building systems that collect, move and prepare data.
  aliases: [data infrastructure]
  in_context: [data platforms]
  roles: [data engineer, analytics engineer, big data engineer]
  broader: [Computer science]
  requires: [SQL, Programming]
- name: Data pipelines
  description: Automated flows that move and transform data.
  aliases: [data ingestion, data processing pipelines, ingestion pipelines, data workflows]
  roles: [data engineer]
  broader: [Data engineering]
  requires: [SQL, Programming]
- name: ETL
  description: Extracting, transforming and loading data between systems.
  aliases: ['extract, transform, load', extract transform and load, ETL pipelines, ETL processes, ETL tools]
  in_context: [ELT, data transformation]
  roles: [etl developer]
  broader: [Data pipelines]
  requires: [SQL]
- name: Data integration
  description: Combining data from different sources into one view.
  aliases: [schema matching]
  broader: [Data engineering]
  requires: [SQL]
- name: Change data capture
  description: Streaming each change out of a database.
  aliases: [Debezium]
  broader: [Data integration]
  requires: [Database transactions]
- name: Entity resolution
  description: Finding records that describe the same thing.
  aliases: [record linkage, data deduplication, identity resolution, fuzzy matching]
  broader: [Data integration]
  requires: [Similarity measures]
- name: Data migration
  description: Moving data from one system to another.
  aliases: [database migration, data conversion]
  broader: [Data engineering]
  requires: [SQL]
- name: Data warehousing
  description: Storing integrated history for reporting and analysis.
  aliases: [data warehouses, enterprise data warehouse, EDW]
  roles: [data warehouse engineer, data architect]
  broader: [Data engineering]
  requires: [SQL, Database design]
- name: Dimensional modeling
  description: Organizing warehouse data as facts and dimensions.
  aliases: [star schema, snowflake schema, dimensional data modeling, slowly changing dimensions, data vault]
  in_context: [Kimball]
  broader: [Data warehousing]
  requires: [Data modeling]
- name: Online analytical processing
  description: Exploring summarized data along many dimensions.
  aliases: [OLAP, data cubes]
  broader: [Data warehousing]
  requires: [SQL]
- name: Data lakes
  description: Large stores of raw data in open formats.
  aliases: [lakehouse, medallion architecture]
  broader: [Data engineering]
  requires: [Databases]
- name: Delta Lake
  description: A table format that adds transactions to data lakes.
  kind: tool
  aliases: [Delta Live Tables]
  broader: [Data lakes]
  requires: [Apache Spark]
- name: Apache Iceberg
  description: An open table format for large data lakes.
  kind: tool
  in_context: [Iceberg]
  broader: [Data lakes]
  requires: [SQL, Data lakes]
- name: Data architecture
  description: Planning how an organization's data is stored and flows.
  aliases: [data mesh]
  roles: [data architect, analytics architect, BI architect, warehouse architect, ETL architect]
  broader: [Data engineering]
  requires: [Data modeling, Data warehousing]
- name: Data management
  description: Organizing and caring for data through its life.
  aliases: [data curation, data lifecycle, managing data]
  roles: [data manager]
  broader: [Information technology]
- name: Data governance
  description: Setting ownership and rules for an organization's data.
  aliases: [data stewardship]
  roles: [data steward]
  broader: [Data management]
  requires: [Databases]
- name: Data lineage
  description: Tracing where data came from and how it changed.
  aliases: [data provenance]
  broader: [Data governance]
  requires: [Data pipelines]
- name: Data catalogs
  description: Searchable inventories of an organization's data.
  aliases: [metadata management, Collibra, Alation, data dictionaries, DataHub]
  broader: [Data governance]
  requires: [Databases]
- name: Data quality
  description: Keeping data accurate, complete and consistent.
  in_context: [data integrity, Data quality, data validation]
  broader: [Data management]
- name: Master data management
  description: Maintaining one trusted record of core business data.
  in_context: [master data, MDM]
  broader: [Data management]
  requires: [Databases]
- name: Unstructured data
  description: Working with text, images and other free-form data.
  aliases: [semi-structured data, structured and unstructured data, unstructured text]
  broader: [Data management]
  requires: [Databases]
- name: Data retention
  description: Deciding how long data is kept and archiving it.
  aliases: [data archiving, data lifecycle management]
  in_context: [Data retention]
  broader: [Data management]
- name: Big data
  description: Processing data too large for a single machine.
  aliases: [big data analytics, large-scale data processing, big data technologies, distributed data processing, massive datasets, data-intensive computing]
  roles: [big data engineer]
  broader: [Data engineering]
  requires: [Databases, Programming]
- name: MapReduce
  description: Processing data in parallel map and reduce steps.
  aliases: [map-reduce]
  broader: [Big data]
  requires: [Programming]
- name: Apache Hadoop
  description: A framework for distributed storage and batch processing.
  kind: tool
  aliases: [Hadoop, Cloudera, Sqoop, Oozie, Hadoop distributed file system]
  in_context: [hdfs]
  broader: [Big data]
  requires: [Programming, Linux]
- name: Apache Spark
  description: An engine for large-scale data processing.
  kind: tool
  aliases: [PySpark, Spark SQL, Spark Streaming, SparkSQL, MLlib]
  in_context: [Spark]
  broader: [Big data]
  requires: [Programming, SQL]
- name: Apache Hive
  description: A SQL query layer over Hadoop data.
  kind: tool
  aliases: [HiveQL]
  in_context: [Hive]
  broader: [Big data]
  requires: [SQL]
- name: Trino
  description: A distributed SQL engine across many data sources.
  kind: tool
  aliases: [PrestoDB]
  in_context: [Presto]
  broader: [Big data]
  requires: [SQL]
- name: Databricks
  description: A cloud platform for Spark-based data work.
  kind: tool
  aliases: [Unity Catalog, Azure Databricks]
  broader: [Big data]
  requires: [Apache Spark]
- name: Apache Parquet
  description: A columnar file format for analytics.
  kind: tool
  in_context: [Parquet]
  broader: [Big data]
- name: Amazon EMR
  description: Amazon's managed Hadoop and Spark clusters.
  kind: tool
  aliases: [AWS EMR, Elastic MapReduce]
  broader: [Big data]
  requires: [Amazon Web Services, Apache Spark]
- name: Amazon Athena
  description: Amazon's service for querying stored files with SQL.
  kind: tool
  aliases: [AWS Athena]
  in_context: [Athena]
  broader: [Big data]
  requires: [SQL, Amazon S3]
- name: Ray framework
  description: A Python framework for distributed computing.
  kind: tool
  aliases: [Ray Serve, Ray Tune]
  in_context: [ray]
  broader: [Big data]
  requires: [Python]
- name: Apache Avro
  description: A compact row format with evolving schemas.
  kind: tool
  aliases: [Avro, schema registry]
  broader: [Big data]
  requires: [Data serialization]
- name: Stream processing
  description: Computing on data continuously as it arrives.
  aliases: [streaming data, data streaming, real-time data processing, event streaming, data streams, streaming pipelines, real-time streaming]
  broader: [Data engineering]
  requires: [Data pipelines]
- name: Batch processing
  description: Processing accumulated data in scheduled runs.
  aliases: [batch jobs, batch pipelines]
  in_context: [Batch processing]
  broader: [Data engineering]
  requires: [Programming]
- name: Apache Kafka
  description: A distributed log for streams of events.
  kind: tool
  aliases: [Kafka Streams, Kafka Connect]
  in_context: [Kafka]
  except: [Franz Kafka]
  broader: [Stream processing]
  requires: [Programming]
- name: Apache Flink
  description: An engine for stateful stream processing.
  kind: tool
  aliases: [Flink]
  broader: [Stream processing]
  requires: [Programming, SQL]
- name: Apache Beam
  description: One programming model for batch and streaming pipelines.
  kind: tool
  broader: [Stream processing]
  requires: [Programming]
- name: Amazon Kinesis
  description: Amazon's managed service for data streams.
  kind: tool
  aliases: [Kinesis]
  broader: [Stream processing]
  requires: [Amazon Web Services]
- name: Apache Pulsar
  description: A distributed platform for messaging and streaming.
  kind: tool
  broader: [Stream processing]
  requires: [Programming]
- name: Google Dataflow
  description: Google's managed service for data pipelines.
  kind: tool
  aliases: [Cloud Dataflow, Dataproc]
  broader: [Stream processing]
  requires: [Google Cloud]
- name: Workflow orchestration
  description: Scheduling and monitoring dependent data tasks.
  aliases: [data orchestration, pipeline orchestration]
  in_context: [Prefect]
  broader: [Data pipelines]
  requires: [Scripting]
- name: Apache Airflow
  description: A Python tool for scheduling data workflows.
  kind: tool
  in_context: [Airflow]
  broader: [Workflow orchestration]
  requires: [Python]
- name: Dagster
  description: An orchestrator built around data assets.
  kind: tool
  broader: [Workflow orchestration]
  requires: [Python]
- name: dbt
  description: A tool for transforming warehouse data with SQL.
  kind: tool
  aliases: [data build tool, dbt Cloud, dbt Core]
  in_context: [dbt]
  broader: [ETL]
  requires: [SQL]
- name: Snowflake
  description: A cloud data warehouse.
  kind: tool
  aliases: [Snowpark]
  broader: [Data warehousing]
  requires: [SQL]
- name: Google BigQuery
  description: Google's serverless data warehouse.
  kind: tool
  aliases: [BigQuery, Big Query]
  broader: [Data warehousing]
  requires: [SQL]
- name: Amazon Redshift
  description: Amazon's cloud data warehouse.
  kind: tool
  aliases: [AWS Redshift]
  in_context: [Redshift]
  broader: [Data warehousing]
  requires: [SQL]
- name: Azure Synapse
  description: Microsoft's cloud analytics and warehouse service.
  kind: tool
  aliases: [Synapse Analytics]
  in_context: [Synapse]
  broader: [Data warehousing]
  requires: [SQL]
- name: Teradata
  description: A parallel data warehouse for enterprises.
  kind: tool
  broader: [Data warehousing]
  requires: [SQL]
- name: Microsoft Fabric
  description: Microsoft's unified platform for data and analytics.
  kind: tool
  aliases: [OneLake]
  broader: [Data warehousing]
  requires: [SQL]
- name: Data marts
  description: Warehouse subsets built for one business area.
  broader: [Data warehousing]
  requires: [Dimensional modeling]
- name: ClickHouse
  description: A columnar database for fast analytics.
  kind: tool
  broader: [Online analytical processing]
  requires: [SQL]
- name: DuckDB
  description: An embedded database for analytical queries.
  kind: tool
  broader: [Online analytical processing]
  requires: [SQL]
- name: Real-time analytics databases
  description: Stores that answer aggregate queries on fresh events.
  aliases: [Apache Druid, Apache Pinot, StarRocks]
  in_context: [Druid, Pinot]
  broader: [Online analytical processing]
  requires: [SQL]
- name: SQL Server Analysis Services
  description: Microsoft's server for analytical data models.
  kind: tool
  aliases: [SSAS, MDX, Azure Analysis Services]
  broader: [Online analytical processing]
  requires: [SQL, Dimensional modeling]
- name: Informatica
  description: A suite of data integration tools.
  kind: tool
  aliases: [PowerCenter]
  broader: [ETL]
  requires: [SQL]
- name: SQL Server Integration Services
  description: Microsoft's tool for moving and transforming data.
  kind: tool
  aliases: [SSIS]
  broader: [ETL]
  requires: [SQL]
- name: Talend
  description: A graphical tool for data integration.
  kind: tool
  broader: [ETL]
  requires: [SQL]
- name: Fivetran
  description: A managed service that copies data into warehouses.
  kind: tool
  broader: [ETL]
  requires: [SQL]
- name: Azure Data Factory
  description: Microsoft's cloud service for data pipelines.
  kind: tool
  aliases: [Data Factory]
  in_context: [ADF]
  broader: [ETL]
  requires: [SQL]
- name: AWS Glue
  description: Amazon's serverless data integration service.
  kind: tool
  in_context: [Glue]
  broader: [ETL]
  requires: [Amazon Web Services, SQL]
- name: Apache NiFi
  description: A tool for routing data between systems.
  kind: tool
  aliases: [NiFi]
  broader: [ETL]
- name: IBM DataStage
  description: IBM's tool for data integration.
  kind: tool
  aliases: [DataStage]
  broader: [ETL]
  requires: [SQL]
- name: Airbyte
  description: An open-source tool for copying data between systems.
  kind: tool
  broader: [ETL]
  requires: [SQL]
- name: Web scraping
  description: Extracting data from web pages automatically.
  aliases: [BeautifulSoup, Beautiful Soup, Scrapy, data scraping]
  broader: [Data engineering]
  requires: [Programming, HTML]
- name: DataOps
  description: Testing and monitoring data pipelines in production.
  aliases: [data observability, data contracts, data reliability]
  broader: [Data engineering]
  requires: [Data pipelines, Version control]
- name: Analytics engineering
  description: Turning warehouse data into tested, reusable models.
  aliases: [semantic layer, metrics layer]
  roles: [analytics engineer]
  broader: [Data engineering]
  requires: [SQL, Dimensional modeling]
- name: Palantir Foundry
  description: A platform for integrating and using enterprise data.
  kind: tool
  broader: [Data engineering]
  requires: [SQL]
